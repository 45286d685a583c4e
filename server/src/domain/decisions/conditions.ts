import { Decimal } from 'decimal.js';
import { z } from 'zod';
import type { Fact } from '../facts/fact.ts';
import { valueOf } from '../facts/fact-reading.ts';
import { storedText } from '../text/outside-text.ts';
import { daysBetween, type Day } from '../time/day.ts';
import type { ChangeCondition, ConditionKind } from './decision.ts';

/** A condition as the manager wrote it, with any field set or missing. */
export type ProposedCondition = Omit<ChangeCondition, 'level'> & { level: number | null };

interface Watched {
  factKey: string;
  /** The open range of levels that could be reached, given the last close. */
  range(close: number): [number, number];
}

const WATCHED: Record<Exclude<ConditionKind, 'DATE' | 'OTHER'>, Watched> = {
  // Half or double the price is a slip of scale, a price from before a split, or another company.
  PRICE: { factKey: 'close', range: (close) => [close / 2, close * 2] },
  RSI14: { factKey: 'rsi14', range: () => [0, 100] },
  // The histogram is a gap between averages, and stays far under a tenth of the price.
  MACD_HISTOGRAM: { factKey: 'macdHistogram', range: (close) => [-close / 10, close / 10] },
};

/** No outlook is longer than a month, so a date more than a year away is a mistake. */
const MAX_DAYS_AHEAD = 366;
export const MAX_CONDITIONS = 4;
const MAX_TEXT_CHARACTERS = 300;

const calendarDate = z.iso.date();

/** Drops a condition that is incomplete, out of reach, already met or a repeat. */
export function plausibleConditions(
  proposed: readonly ProposedCondition[],
  facts: readonly Fact[],
  today: Day,
): ChangeCondition[] {
  const kept = new Map<string, ChangeCondition>();
  for (const condition of proposed) {
    const text = storedText(condition.text, MAX_TEXT_CHARACTERS);
    const terms = termsOf(condition, facts, today);
    if (!text || !terms) continue;
    const identity = terms.kind === 'OTHER' ? text : JSON.stringify(terms);
    if (!kept.has(identity)) kept.set(identity, { text, ...terms });
  }
  return [...kept.values()].slice(0, MAX_CONDITIONS);
}

function termsOf(
  { kind, comparison, level, date }: ProposedCondition,
  facts: readonly Fact[],
  today: Day,
): Omit<ChangeCondition, 'text'> | null {
  const blank = { kind, comparison: null, level: null, date: null };
  if (kind === 'OTHER') return blank;
  if (kind === 'DATE') return isAhead(date, today) ? { ...blank, date } : null;

  const watched = WATCHED[kind];
  const [current, close] = [valueOf(facts, watched.factKey), valueOf(facts, 'close')];
  if (comparison === null || level === null || current === null || close === null) return null;
  const [lowest, highest] = watched.range(close);
  const alreadyMet = comparison === 'ABOVE' ? current > level : current < level;
  if (alreadyMet || level <= lowest || level >= highest) return null;
  return { ...blank, comparison, level: new Decimal(level).toFixed() };
}

function isAhead(date: string | null, today: Day): boolean {
  const parsed = calendarDate.safeParse(date);
  return (
    parsed.success && parsed.data >= today && daysBetween(today, parsed.data) <= MAX_DAYS_AHEAD
  );
}
