import { causeOf, earningsBehind } from '../../domain/moves/cause.ts';
import { rankEvidence, strengthOf } from '../../domain/moves/evidence.ts';
import type { Evidence, MoveAttribution } from '../../domain/moves/move.ts';
import { causeWindow, moveWindow } from '../../domain/moves/news-timing.ts';
import { addDays, instantOf } from '../../domain/time/day.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData, NewsThrift } from '../../ports/market-data.ts';
import type { Measurement } from './measure-move.ts';
import { attempt } from './optional-source.ts';

/** More than a writer's prompt can hold, and little enough to store with every move. */
const LONGEST_ARTICLE_TEXT = 8000;

export interface FoundCause {
  attribution: Omit<MoveAttribution, 'explanation'>;
  /** What could not be checked, each as a clause. */
  gaps: string[];
}

/** All of `news_correlation` that code decides. A source that fails is a gap, and not a failure. */
export async function findCause(
  { move, previousDay, benchmarkGap }: Measurement,
  { market, clock }: { market: MarketData; clock: Clock },
  thrift: NewsThrift = {},
): Promise<FoundCause> {
  const { instrument, statistics } = move;
  const days = { previousDay, day: statistics.date };
  const now = clock.now();
  const window = moveWindow(instrument, days, now);
  // Headlines that carry only this day's date count from midnight. They show that the day was
  // covered, though they may follow the close and so are never evidence.
  const midnight = instantOf(addDays(days.day, 1), '00:00', instrument.timeZone);
  const [news, earnings] = await Promise.all([
    attempt(
      market.headlines(
        instrument,
        { ...causeWindow(window), to: Math.min(now, midnight) },
        { ...thrift, neededUntil: window.to },
      ),
    ),
    instrument.type === 'EQUITY' ? attempt(market.earningsDates(instrument)) : null,
  ]);

  const articles = news.value?.value ?? [];
  const inTime = articles.filter(({ publishedAt }) => (publishedAt ?? Infinity) <= window.to);
  const newsCovered = inTime.length > 0 || articles.some((article) => article.dateOnly);
  const evidence = rankEvidence(inTime, { instrument, change: statistics.change, window });
  const earningsDate = earningsBehind(earnings?.value?.value ?? [], days);
  const gaps = [
    news.failure !== null && `the news source failed (${news.failure}), so no headline was checked`,
    news.value?.fallback && 'the news source failed, so only headlines saved earlier were checked',
    news.value?.fallback === false &&
      !newsCovered &&
      'there is no news coverage for those days, which does not mean that there was no news',
    !newsCovered && Boolean(news.value?.failures?.length) && 'not every news source answered',
    earnings?.failure && 'the earnings calendar could not be read',
    benchmarkGap,
  ];
  return {
    attribution: {
      cause: causeOf({ instrument, statistics, earningsDate, evidence }),
      strength: evidence[0] ? strengthOf(evidence[0]) : null,
      newsCovered,
      newsSource: news.value?.source ?? null,
      earningsDate,
      evidence: withOneText(evidence),
    },
    gaps: gaps.filter((gap) => typeof gap === 'string'),
  };
}

/** Only the best article's text is ever read again. */
function withOneText(evidence: readonly Evidence[]): Evidence[] {
  return evidence.map((item, rank) => {
    const text = rank === 0 ? item.article.text : null;
    const kept = text && Array.from(text).slice(0, LONGEST_ARTICLE_TEXT).join('');
    return { ...item, article: { ...item.article, text: kept } };
  });
}
