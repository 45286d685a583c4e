import { InvalidInputError, UnavailableError } from '../../domain/failures/refusals.ts';
import { isSimulated, type Instrument } from '../../domain/market/instrument.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import type { TimeWindow } from '../../domain/news/article.ts';
import { publishedIn } from '../../domain/news/coverage.ts';
import { isCut, provenanceOf, storiesIn } from '../../domain/news/merge.ts';
import { checkedSentimentQuery, type SentimentSort } from '../../domain/news/queries.ts';
import {
  LEXICON,
  placeBy,
  scoredByLexicon,
  toneOfFirst,
  type ScoredArticle,
} from '../../domain/news/sentiment-report.ts';
import { ONE_OFF, wholeDays } from '../../domain/news/spans.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { SentimentVendor } from '../../ports/news-vendors.ts';
import type { News } from '../../ports/news.ts';
import type { Sources } from '../sources/sources.ts';
import { knownInstrument, type InstrumentNeeds } from './known-instrument.ts';
import { firstNews } from './outages.ts';
import { articlesTopic } from './topic.ts';

const USUAL_PERIOD_MS = 7 * DAY_MS;

type Wanted = { topics: readonly string[]; sort: SentimentSort };
type Scores = Sourced<{ by: string; articles: ScoredArticle[]; cut: boolean }>;

/** The vendor's scores for each symbol, or else the lexicon's of the other sources' headlines. */
export function readSentiment(
  needs: InstrumentNeeds & { sources: Sources; clock: Clock },
  scorer: SentimentVendor,
): News['sentiment'] {
  const { market, sources, clock } = needs;
  const ask = sources.topic(articlesTopic('news', scorer.lifetimeMs));

  async function byVendor(instrument: Instrument, window: TimeWindow, wanted: Wanted) {
    const { symbol } = instrument;
    const span = wholeDays(window);
    const fetch = isSimulated(symbol) ? null : scorer.request(instrument, span, wanted);
    const subject = ONE_OFF + [symbol, span.from, span.to, wanted.sort, ...wanted.topics].join(' ');
    const answer = fetch && (await ask(scorer.vendor, subject, fetch));
    if (!answer) return null;
    const stories = storiesIn([answer], window, placeBy(wanted.sort, instrument));
    const articles = publishedIn(stories, window).flatMap(({ tone, relevance = 0, ...article }) =>
      tone ? [{ ...article, symbol, tone, relevance }] : [],
    );
    // With topics, nothing is the answer. Without, it shows only that the vendor lacks the symbol.
    if (articles.length === 0 && wanted.topics.length === 0 && !answer.fallback) return null;
    return { ...answer, value: { by: answer.source, articles, cut: isCut([answer], window) } };
  }

  async function byLexicon(instrument: Instrument, window: TimeWindow, { sort }: Wanted) {
    const placeOf = placeBy(sort, instrument);
    const answer = await market.headlines(instrument, window, { without: scorer.vendor, placeOf });
    const stories = publishedIn(storiesIn([answer], window, placeOf), window);
    const articles = scoredByLexicon(stories, instrument);
    return { ...answer, value: { by: LEXICON, articles, cut: isCut([answer], window) } };
  }

  async function scoresOf(symbol: string, window: TimeWindow, wanted: Wanted): Promise<Scores> {
    const instrument = await knownInstrument(needs, symbol);
    const found = await firstNews([() => byVendor(instrument, window, wanted)], () =>
      byLexicon(instrument, window, wanted),
    );
    if (!found) throw new UnavailableError(`No source has news of ${symbol}.`);
    return found;
  }

  return async (query) => {
    const { from, topics, sort, limit, ...asked } = checkedSentimentQuery(query);
    const symbols = [...new Set(asked.symbols.map(normalizeSymbol))];
    if (new Set(symbols.map(isSimulated)).size > 1) {
      throw new InvalidInputError('Ask about demo symbols and real ones separately.');
    }
    const to = clock.now();
    // A window leaves out its first instant.
    const window = { from: (from ?? to - USUAL_PERIOD_MS) - 1, to };
    if (window.from >= to) throw new InvalidInputError('The period starts in the future.');
    const answers: Scores[] = [];
    // In turn, since the vendor takes one request a second.
    for (const symbol of symbols) answers.push(await scoresOf(symbol, window, { topics, sort }));
    const scoredBy = [...new Set(answers.map(({ value }) => value.by))];
    const first = toneOfFirst(
      answers.map(({ value }) => value.articles),
      sort,
      limit,
    );
    const cut = answers.some(({ value }) => value.cut);
    const lacksTopics = topics.length > 0 && scoredBy.includes(LEXICON);
    return {
      ...provenanceOf(answers),
      fallback: answers.some(({ fallback }) => fallback),
      failures: answers.flatMap(({ failures = [] }) => failures),
      value: { symbols, scoredBy, ...first, unapplied: lacksTopics ? ['topics'] : [], cut },
    };
  };
}
