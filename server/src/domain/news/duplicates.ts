import { DAY_MS } from '../time/instant.ts';
import type { Article } from './article.ts';
import { withBorrowingNoted } from './borrowed-parts.ts';
import { wordsOf } from './headline-words.ts';
import { headlineSentiment } from './sentiment.ts';

/** The share of their words that two titles have in common when one is a light edit of the other. */
const SAME_TITLE_OVERLAP = 0.8;
/** Copies of a story follow within days. The same title after that is a recurring column. */
const SAME_STORY_MS = 3 * DAY_MS;
const WIRE_PREFIX = /^(?:update \d+|exclusive|breaking|brief|corrected|refile|rpt)\s*[-:–]\s*/iu;
const TRACKING_PARAMETER =
  /^(?:(?:utm|mc|soc|guce)_.*|\.tsrc|guccounter|(?:fb|g|ms)cl(?:k)?id|[no]cid|cmpid|taid|yptr|siteid|ref|mod|src|source)$/iu;
/** Finnhub's redirect, which says less than the publisher's own address. */
const REDIRECT = /^https?:\/\/finnhub\.io\//u;
/** As in "… - Reuters", where the last words may name a publisher. */
const CREDIT = /^(.+)\s(?:[-–—|]|By)\s(.{2,40})$/u;
/** Aggregators pass these off under their own name, and leave the credit in the title. */
const WIRES = ['Reuters', 'Bloomberg', 'AP', 'WSJ', 'CNBC', 'MarketWatch', 'Yahoo Finance'];

interface Story {
  article: Article;
  addresses: Set<string | null>;
  words: Set<string>;
}

/**
 * One article for each story: the earliest, since that is when the news broke, with whatever
 * a later copy has and it lacks. Newest first, whatever the order of the input.
 */
export function withoutDuplicates(articles: readonly Article[]): Article[] {
  const stories: Story[] = [];
  const publishers = new Set([...WIRES, ...articles.flatMap(publishersOf)].map(bareName));
  for (const article of articles.toSorted(earliestFirst)) {
    const address = addressOf(article);
    const words = titleWords(article, publishers);
    const story = stories.find(
      (known) =>
        (address !== null && known.addresses.has(address)) || isRetelling(known, article, words),
    );
    if (!story) {
      stories.push({ article, addresses: new Set([address]), words });
      continue;
    }
    story.addresses.add(address);
    story.article = enriched(story.article, article);
  }
  return stories.map((story) => story.article).toReversed();
}

function enriched(first: Article, copy: Article): Article {
  const { tone, relevance } = first.tone ? first : copy;
  const story = {
    ...first,
    url: first.url === null || REDIRECT.test(first.url) ? (copy.url ?? first.url) : first.url,
    publisher: first.publisher ?? copy.publisher,
    text: first.text ?? copy.text,
    summary: first.summary ?? copy.summary,
    category: first.category ?? copy.category,
    author: first.author ?? copy.author,
    country: first.country ?? copy.country,
    language: first.language ?? copy.language,
    newsDataId: first.newsDataId ?? copy.newsDataId,
    tone,
    relevance,
  };
  return withBorrowingNoted(story, first, copy);
}

const timeOf = ({ publishedAt }: Article) => publishedAt ?? Number.MAX_SAFE_INTEGER;
const keyOf = ({ title, url, publisher, text, source }: Article) =>
  [title, url, publisher, text, source].join();
const toneOf = ({ title }: Article) => headlineSentiment(title);

function earliestFirst(a: Article, b: Article): number {
  return timeOf(a) - timeOf(b) || Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b));
}

function addressOf({ url }: Article): string | null {
  if (url === null || !URL.canParse(url)) return null;
  const { host, pathname, searchParams } = new URL(url);
  const query = [...searchParams]
    .filter(([name]) => !TRACKING_PARAMETER.test(name))
    .map(String)
    .toSorted();
  // A site's front page stands in for a missing link, and says nothing about the story.
  if (pathname === '/' && query.length === 0) return null;
  return [host.replace(/^www\./u, ''), pathname.replace(/\/$/u, ''), query].join(' ');
}

function publishersOf({ publisher, url }: Article): string[] {
  const host = url !== null && URL.canParse(url) ? new URL(url).hostname : null;
  return [publisher, host].filter((name) => name !== null);
}

/** The same for "The Motley Fool" and "motleyfool.com". */
function bareName(publisher: string): string {
  return publisher.toLowerCase().replaceAll(/^(?:the |www\.)|\.com$|[^\p{L}\p{N}]/gu, '');
}

function titleWords({ title }: Article, publishers: ReadonlySet<string>): Set<string> {
  const [, before = title, credit] = CREDIT.exec(title) ?? [];
  const isCredited = credit !== undefined && publishers.has(bareName(credit));
  const bare = (isCredited ? before : title).replace(WIRE_PREFIX, '');
  return new Set(wordsOf(bare).map((word) => word.lower));
}

function isRetelling(story: Story, article: Article, words: Set<string>): boolean {
  const [brokeAt, retoldAt] = [story.article.publishedAt, article.publishedAt];
  if (brokeAt !== null && retoldAt !== null && retoldAt - brokeAt > SAME_STORY_MS) return false;
  let shared = 0;
  for (const word of words) shared += Number(story.words.has(word));
  const overlap = shared / (words.size + story.words.size - shared);
  // One word can turn a story around: "beats estimates" is no copy of "misses estimates".
  return overlap >= SAME_TITLE_OVERLAP && toneOf(story.article) * toneOf(article) >= 0;
}
