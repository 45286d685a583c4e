import { DAY_MS } from '../time/instant.ts';
import type { Article } from './article.ts';
import { wordsOf } from './headline-words.ts';
import { headlineSentiment } from './sentiment.ts';

/** The share of their words that two titles have in common when one is a light edit of the other. */
const SAME_TITLE_OVERLAP = 0.8;
/** Copies of a story follow within days. The same title after that is a recurring column. */
const SAME_STORY_MS = 3 * DAY_MS;
const WIRE_PREFIX = /^(?:update \d+|exclusive|breaking|brief|corrected|refile|rpt)\s*[-:–]\s*/iu;
const TRACKING_PARAMETER = /^(?:utm_.*|\.tsrc|guccounter|fbclid|gclid|ref|mod)$/u;

interface Story {
  article: Article;
  addresses: Set<string | null>;
  words: Set<string>;
}

/**
 * One article for each story: the earliest, since that is when the news broke, with the link and
 * text of a later copy where it has none. Newest first, whatever the order of the input.
 */
export function withoutDuplicates(articles: readonly Article[]): Article[] {
  const stories: Story[] = [];
  for (const article of articles.toSorted(earliestFirst)) {
    const address = addressOf(article);
    const words = titleWords(article);
    const story = stories.find(
      (known) =>
        (address !== null && known.addresses.has(address)) || isRetelling(known, article, words),
    );
    if (!story) {
      stories.push({ article, addresses: new Set([address]), words });
      continue;
    }
    const { url, text } = story.article;
    story.addresses.add(address);
    story.article = { ...story.article, url: url ?? article.url, text: text ?? article.text };
  }
  return stories.map((story) => story.article).toReversed();
}

const timeOf = ({ publishedAt }: Article) => publishedAt ?? Number.MAX_SAFE_INTEGER;
const keyOf = ({ title, url, publisher, text }: Article) => [title, url, publisher, text].join();
const toneOf = ({ title }: Article) => headlineSentiment(title);

function earliestFirst(a: Article, b: Article): number {
  return timeOf(a) - timeOf(b) || Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b));
}

function addressOf({ url }: Article): string | null {
  if (url === null || !URL.canParse(url)) return null;
  const { host, pathname, searchParams } = new URL(url);
  const query = [...searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name));
  // A site's front page stands in for a missing link, and says nothing about the story.
  if (pathname === '/' && query.length === 0) return null;
  return [host.replace(/^www\./u, ''), pathname.replace(/\/$/u, ''), query].join(' ');
}

function titleWords({ title, publisher }: Article): Set<string> {
  const credit = [' - ', ' | ', ' By ']
    .map((separator) => `${separator}${publisher}`)
    .find((ending) => title.endsWith(ending));
  const bare = title.slice(0, title.length - (credit?.length ?? 0)).replace(WIRE_PREFIX, '');
  return new Set(wordsOf(bare).map((word) => word.lower));
}

function isRetelling(story: Story, article: Article, words: Set<string>): boolean {
  const [brokeAt, retoldAt] = [story.article.publishedAt, article.publishedAt];
  if (brokeAt !== null && retoldAt !== null && retoldAt - brokeAt > SAME_STORY_MS) return false;
  const shared = [...words].filter((word) => story.words.has(word)).length;
  const overlap = shared / (words.size + story.words.size - shared);
  // One word can turn a story around: "beats estimates" is no copy of "misses estimates".
  return overlap >= SAME_TITLE_OVERLAP && toneOf(story.article) * toneOf(article) >= 0;
}
