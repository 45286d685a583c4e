import type { Sourced } from '../market/sourced.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { Fact } from './fact.ts';
import { factWriter, NO_SOURCE } from './fact-writer.ts';

export interface EarningsCalendar {
  /** Null when none is scheduled, or the source failed. */
  next: Day | null;
  /** The source's failure, if it failed. */
  outage: string | null;
}

/** A report dated today is still due, since the date does not say before or after the session. */
export function earningsFindings(
  dates: Sourced<Day[]> | { outage: string },
  today: Day,
  asOf: Instant,
): { calendar: EarningsCalendar; fact: Fact } {
  const answered = 'value' in dates;
  const next = answered ? (dates.value.find((date) => date >= today) ?? null) : null;
  const outage = answered ? null : dates.outage;
  const source = answered ? dates.source : NO_SOURCE;
  const write = factWriter('PRICE', { source, asOf, stale: answered && dates.fallback });
  const words = next ?? (outage === null ? 'None known' : `Unknown: ${outage}`);
  return {
    calendar: { next, outage },
    fact: write.text('nextEarnings', 'Next earnings date', words),
  };
}
