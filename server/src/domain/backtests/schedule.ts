import { mondayOf, type Day } from '../time/day.ts';
import type { Tape } from './tape.ts';
import type { Step } from './terms.ts';

/** One decision day, and the trading days after it up to and including the next. */
export interface Round {
  day: Day;
  /** Those with a close on that day. The others are not listed yet, halted or gone. */
  symbols: string[];
  following: Day[];
}

const PERIOD_OF: Record<Step, (day: Day) => string> = {
  DAY: (day) => day,
  WEEK: mondayOf,
  MONTH: (day) => day.slice(0, 'YYYY-MM'.length),
};

/**
 * The first trading day of each week or month. That a day is the last could be known only from
 * later prices.
 */
export function roundsOf(tapes: readonly Tape[], step: Step): Round[] {
  const days = new Set<Day>();
  for (const { bars } of tapes) for (const { date } of bars) days.add(date);
  const rounds: Round[] = [];
  for (const day of [...days].toSorted()) {
    const last = rounds.at(-1);
    last?.following.push(day);
    if (last && PERIOD_OF[step](last.day) === PERIOD_OF[step](day)) continue;
    const trading = tapes.filter((tape) => tape.barOn(day));
    const symbols = trading.map(({ history }) => history.instrument.symbol);
    rounds.push({ day, symbols, following: [] });
  }
  return rounds;
}

export function decisionCountOf(rounds: readonly Round[]): number {
  return rounds.reduce((count, { symbols }) => count + symbols.length, 0);
}
