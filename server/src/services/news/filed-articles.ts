import { createHash } from 'node:crypto';
import {
  InvalidInputError,
  NotFoundError,
  nullIfExpected,
} from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { FiledArticle } from '../../domain/news/article.ts';
import { asKnownAt, withTextOf } from '../../domain/news/borrowed-parts.ts';
import { publishedIn } from '../../domain/news/coverage.ts';
import { withoutDuplicates } from '../../domain/news/duplicates.ts';
import { storiesIn } from '../../domain/news/merge.ts';
import { MAX_NEWS_LIMIT } from '../../domain/news/queries.ts';
import { lexiconTone } from '../../domain/news/sentiment-report.ts';
import { ONE_OFF } from '../../domain/news/spans.ts';
import { MAX_BODY_CHARACTERS } from '../../domain/news/vendor-text.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import type { ArticleStore } from '../../ports/article-store.ts';
import type { Clock } from '../../ports/clock.ts';
import type { FullTextVendor } from '../../ports/news-vendors.ts';
import type { News } from '../../ports/news.ts';
import type { Sources } from '../sources/sources.ts';
import { knownInstrument, type InstrumentNeeds } from './known-instrument.ts';
import { articlesTopic } from './topic.ts';

export interface FilingNeeds extends InstrumentNeeds {
  store: ArticleStore;
  sources: Sources;
  clock: Clock;
}

const ID_LENGTH = 24;
const ID = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`, 'u');

function idOf(symbol: string, { title, publishedAt }: Pick<FiledArticle, 'title' | 'publishedAt'>) {
  const hash = createHash('sha256').update(`${symbol} ${publishedAt} ${title}`);
  return hash.digest('hex').slice(0, ID_LENGTH);
}

/** The only place that stores articles, so no run does. */
export function listArticles(needs: FilingNeeds): News['articles'] {
  const { market, store } = needs;
  return async (text, window) => {
    if (!(window.from < window.to)) {
      throw new InvalidInputError('The period must start before it ends.');
    }
    const instrument = await knownInstrument(needs, text);
    const { symbol } = instrument;
    const answer = await market.headlines(instrument, window);
    const stories = publishedIn(storiesIn([answer], window), window);
    const value = stories.slice(0, MAX_NEWS_LIMIT).map((article) => ({
      ...article,
      id: idOf(symbol, article),
      symbol,
      source: article.source ?? answer.source,
      text: article.text && storedText(article.text, MAX_BODY_CHARACTERS),
      tone: article.tone ?? lexiconTone(article),
    }));
    await store.keep(value, answer.fetchedAt);
    return { ...answer, value, cut: answer.cut || stories.length > value.length };
  };
}

/** It never fetches the article's own page, whose address is a stranger's. */
export function readArticle(needs: FilingNeeds, fullText: FullTextVendor): News['article'] {
  const { store, sources, clock } = needs;
  const ask = sources.topic(articlesTopic('article', DAY_MS));

  async function vendorsText(article: FiledArticle) {
    const fetch = isSimulated(article.symbol) ? null : fullText.request(article);
    const answer =
      fetch && (await ask(fullText.vendor, ONE_OFF + article.id, fetch).catch(nullIfExpected));
    if (!answer) return null;
    const copy = publishedIn(answer.value, { from: 0, to: clock.now() }).find(
      (one) => one.text !== null && withoutDuplicates([article, one]).length === 1,
    );
    return copy ? { ...answer, value: withTextOf(article, copy) } : null;
  }

  return async (typed) => {
    const id = typed.trim();
    const stored = ID.test(id) ? await store.find(id) : null;
    if (!stored || stored.value.publishedAt > clock.now()) {
      throw new NotFoundError(
        'No article has that id. Search for the news again, and use an id from the answer.',
      );
    }
    // The row may have been stored under a later clock than this one.
    const known = asKnownAt(stored.value, clock.now());
    const whole = known.text === null ? await vendorsText(stored.value) : null;
    if (!whole) return { ...stored, value: known, source: known.source, fallback: false };
    const value = { ...whole.value, source: whole.source };
    await store.keep([value], whole.fetchedAt);
    return { ...whole, value: asKnownAt(value, clock.now()) };
  };
}
