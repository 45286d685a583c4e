import type { Money } from '../money/money.ts';
import { formatMoney, formatNumber } from '../text/formats.ts';
import type { HabitFinding, HabitKind } from './finding.ts';
import type { Profile } from './profile.ts';

export const MAX_CITED_TRADES = 20;

export const HABIT_NAMES: Record<HabitKind, string> = {
  FOMO_BUY: 'FOMO buys',
  PANIC_SELL: 'panic sells',
  REVENGE_TRADE: 'revenge trades',
  DISPOSITION: 'long-held losers',
};

const MEANINGS: Record<HabitKind, string> = {
  FOMO_BUY: 'made after a sharp rise',
  PANIC_SELL: 'made into a sharp fall',
  REVENGE_TRADE: 'made in haste or in size after a loss',
  DISPOSITION: 'kept for longer than your usual winner',
};

/** Currencies are never added, so the one of most of its trades decides. */
function hasCost({ trades, cost }: HabitFinding): boolean {
  const uses = ({ currency }: Money) =>
    trades.reduce((count, { price }) => count + Number(price.currency === currency), 0);
  const [main] = cost.length > 1 ? cost.toSorted((one, other) => uses(other) - uses(one)) : cost;
  return main !== undefined && Number(main.amount) > 0;
}

/** All that the coach may warn of: what stands out in the record, and has lost money. */
export function costlyHabits({ habits }: Profile): HabitFinding[] {
  return habits.filter((habit) => habit.verdict === 'STANDS_OUT' && hasCost(habit));
}

export const unsigned = ({ amount, currency }: Money) =>
  formatMoney(Math.abs(Number(amount)), currency);

/** Code writes this for the ticket and the coaching alike, under both engines. */
export function costSentence({ kind, count, cost }: HabitFinding): string {
  const amounts = (sign: number) =>
    cost
      .filter(({ amount }) => Math.sign(Number(amount)) === sign)
      .map(unsigned)
      .join(' and ');
  const made = amounts(-1) && `, and made ${amounts(-1)}`;
  return `Your ${formatNumber(count)} ${HABIT_NAMES[kind]}, ${MEANINGS[kind]}, have cost you ${amounts(1)}${made}.`;
}

/** The latest of each habit, newest first. */
export function citedTradeIds(habits: readonly HabitFinding[]): string[] {
  const each = Math.floor(MAX_CITED_TRADES / habits.length);
  const latest = habits
    .flatMap(({ trades }) => trades.slice(-each).toReversed())
    .toSorted((one, other) => other.tradeDate.localeCompare(one.tradeDate));
  return [...new Set(latest.map(({ id }) => id))];
}
