import { benchmarkOf } from '../market/benchmarks.ts';
import { exchangeOf } from '../market/exchanges.ts';
import { isSimulated, type Instrument } from '../market/instrument.ts';
import { RELEVANCE } from '../news/relevance.ts';
import type { Day } from '../time/day.ts';
import { strengthOf } from './evidence.ts';
import type { Evidence, MoveCause, MoveStatistics } from './move.ts';

/** With no more of the move left over than this, the market is the cause whatever the news was. */
const NEGLIGIBLE_OWN_SHARE = 1 / 3;
/** Up to this, the market is the larger part, and only a major event outweighs it. */
const MINOR_OWN_SHARE = 1 / 2;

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

function canBeCause(evidence: Evidence): boolean {
  const { magnitudeScore, relevanceScore } = evidence;
  const strength = strengthOf(evidence);
  if (strength === 'STRONG') return relevanceScore >= RELEVANCE.MINOR_EVENT;
  const fittingEvent = relevanceScore >= RELEVANCE.MINOR_EVENT && magnitudeScore > 0;
  return strength === 'MODERATE' && (isMajor(evidence) || fittingEvent);
}

function isMajor({ relevanceScore }: Evidence): boolean {
  return relevanceScore >= RELEVANCE.MAJOR_EVENT;
}
