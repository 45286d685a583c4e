import { Decimal } from 'decimal.js';
import type { Money } from '../money/money.ts';
import { daysBetween, type Day } from '../time/day.ts';
import { outcomesOf } from '../trades/outcomes.ts';
import { isClosing, isLoss, recordOf, totalsOf, type ClosingTrade } from '../trades/record.ts';
import type { EmotionalTag, Trade } from '../trades/trade.ts';

/** Once is an accident. */
const FEWEST_REPEATS = 2;
/** Two slips among hundreds of trades are no habit either. */
const SMALLEST_SHARE = 0.05;
/** A Friday's loss still stings on Monday. */
const RECENT_LOSS_DAYS = 3;

export type HabitTag = Exclude<EmotionalTag, 'DISCIPLINED'>;

/** A habit in the trader's record that this move could set off. */
export interface Habit {
  tag: HabitTag;
  count: number;
  /** Of all the trades that count. */
  tradeCount: number;
  /** How many of the tagged trades have a result yet, and its total in each currency. */
  settledCount: number;
  result: Money[];
  /** The fresh loss that invites revenge; null for the other habits. */
  recentLoss: ClosingTrade | null;
}

interface Occasion {
  change: number;
  recentLoss: ClosingTrade | null;
}

const TRIGGERS: readonly [HabitTag, (occasion: Occasion) => boolean][] = [
  ['FOMO_BUY', ({ change }) => change > 0],
  ['PANIC_SELL', ({ change }) => change < 0],
  ['REVENGE_TRADE', ({ recentLoss }) => recentLoss !== null],
];

/** The record as it stood at the end of that day. */
export function recordBy(trades: readonly Trade[], day: Day): Trade[] {
  return recordOf(trades.filter((trade) => trade.tradeDate <= day));
}

/** The habits that warrant a warning on this move: repeated, fitting it, and not profitable. */
export function habitsAtRisk(
  trades: readonly Trade[],
  move: { date: Day; change: number },
): Habit[] {
  const record = recordBy(trades, move.date);
  const last = record.findLast(isClosing);
  const stings = last && isLoss(last) && daysBetween(last.tradeDate, move.date) <= RECENT_LOSS_DAYS;
  const recentLoss = stings ? last : null;
  const outcomes = outcomesOf(record);

  const habitOf = (tag: HabitTag): Habit => {
    const own = outcomes.filter(
      ({ opening, closing }) => opening?.emotionalTag === tag || closing.emotionalTag === tag,
    );
    const settled = new Set(own.flatMap(({ opening, closing }) => [opening, closing]));
    const tagged = record.filter((trade) => trade.emotionalTag === tag);
    return {
      tag,
      count: tagged.length,
      tradeCount: record.length,
      settledCount: tagged.filter((trade) => settled.has(trade)).length,
      result: totalsOf(own.map(({ result }) => result)),
      recentLoss: tag === 'REVENGE_TRADE' ? recentLoss : null,
    };
  };
  return TRIGGERS.filter(([, fits]) => fits({ change: move.change, recentLoss }))
    .map(([tag]) => habitOf(tag))
    .filter((habit) => isRepeated(habit) && !hasPaid(habit));
}

function isRepeated({ count, tradeCount }: Habit): boolean {
  return count >= FEWEST_REPEATS && count / tradeCount >= SMALLEST_SHARE;
}

function hasPaid({ result }: Habit): boolean {
  return result.length > 0 && result.every(({ amount }) => new Decimal(amount).greaterThan(0));
}
