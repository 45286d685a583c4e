import { benchmarkOf } from '../market/benchmarks.ts';
import { exchangeOf } from '../market/exchanges.ts';
import { isSimulated, type Instrument } from '../market/instrument.ts';
import { mentionsPriceMove } from '../news/headline-kinds.ts';
import { RELEVANCE } from '../news/relevance.ts';
import type { Day } from '../time/day.ts';
import { strengthOf } from './evidence.ts';
import type { Evidence, MoveCause, MoveStatistics } from './move.ts';

/** With no more of the move left over than this, the market is the cause whatever the news was. */
const NEGLIGIBLE_OWN_SHARE = 1 / 3;
/** Up to this, the market is the larger part, and only a major event outweighs it. */
const MINOR_OWN_SHARE = 1 / 2;

/**
 * A much-covered company has some lawsuit or launch of either tone on most days. Lesser events that
 * no headline links to the price are a cause only if they make up this much of the evidence.
 */
const PROMINENT_SHARE = 1 / 3;

export interface Findings {
  instrument: Instrument;
  statistics: MoveStatistics;
  earningsDate: Day | null;
  evidence: readonly Evidence[];
}

export function causeOf({ instrument, statistics, earningsDate, evidence }: Findings): MoveCause {
  const lead = leadEvidence(evidence);
  // An index has no news of its own, but the coin that others are measured against does.
  if (isMarketItself(instrument)) {
    return lead && instrument.type === 'CRYPTO' ? 'COMPANY_NEWS' : 'MARKET';
  }
  const own = ownChange(statistics);
  const ownShare = own === null ? Infinity : Math.abs(own / statistics.change);
  if (ownShare <= NEGLIGIBLE_OWN_SHARE) return 'MARKET';
  if (earningsDate !== null) return 'COMPANY_NEWS';
  if (ownShare <= MINOR_OWN_SHARE) {
    const outweighs = evidence.some((item) => isMajor(item) && strengthOf(item) === 'STRONG');
    return outweighs ? 'COMPANY_NEWS' : 'MARKET';
  }
  return lead ? 'COMPANY_NEWS' : 'UNEXPLAINED';
}

/** The best article that is good enough to be named as a cause. Being timely is not enough. */
export function leadEvidence(evidence: readonly Evidence[]): Evidence | null {
  const standsOut = evidence.filter(isFittingEvent).length / evidence.length >= PROMINENT_SHARE;
  const canBeCause = (item: Evidence) => {
    if (isMajor(item)) return strengthOf(item) !== 'WEAK';
    if (!isFittingEvent(item)) return false;
    return strengthOf(item) === 'STRONG' || standsOut || mentionsPriceMove(item.article.title);
  };
  return evidence.find(canBeCause) ?? null;
}

/** The part of the move that the benchmark leaves over. With no fit yet, beta is taken as 1. */
export function ownChange(statistics: MoveStatistics): number | null {
  const { abnormalReturn, benchmarkChange, change } = statistics;
  return abnormalReturn ?? (benchmarkChange === null ? null : change - benchmarkChange);
}

/** An index or a benchmark, as opposed to a listing that merely has no benchmark. */
export function isMarketItself(instrument: Instrument): boolean {
  const { symbol, type } = instrument;
  if (benchmarkOf(instrument) !== null) return false;
  const usuallyHasOne =
    type === 'CRYPTO' || isSimulated(symbol) || exchangeOf(instrument)?.benchmark === symbol;
  return type === 'INDEX' || usuallyHasOne;
}

/** A report is dated without its hour, so one from the previous trading day may be this day's news. */
export function earningsBehind(
  dates: readonly Day[],
  days: { previousDay: Day; day: Day },
): Day | null {
  return dates.findLast((date) => date >= days.previousDay && date <= days.day) ?? null;
}

function isFittingEvent(evidence: Evidence): boolean {
  const { magnitudeScore, relevanceScore } = evidence;
  const isEvent = relevanceScore >= RELEVANCE.MINOR_EVENT;
  return isEvent && magnitudeScore > 0 && strengthOf(evidence) !== 'WEAK';
}

function isMajor({ relevanceScore }: Evidence): boolean {
  return relevanceScore >= RELEVANCE.MAJOR_EVENT;
}
