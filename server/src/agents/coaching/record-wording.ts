import { Decimal } from 'decimal.js';
import type { Behavior } from '../../domain/coaching/behavior.ts';
import type { Habit } from '../../domain/coaching/habits.ts';
import { formatMoney, formatPercent } from '../../domain/facts/figures.ts';
import { HABIT_NAMES, RATE_LABELS } from '../../domain/figures/trader-facts.ts';
import type { Money } from '../../domain/money/money.ts';

function unsigned({ amount, currency }: Money): string {
  return formatMoney(new Decimal(amount).abs().toNumber(), currency);
}

/** `lost 412.50 USD and made 30.00 EUR` */
function lostOrMade(totals: readonly Money[]): string {
  return totals
    .map(
      (total) => `${new Decimal(total.amount).greaterThan(0) ? 'made' : 'lost'} ${unsigned(total)}`,
    )
    .join(' and ');
}

/** The counts and costs behind a warning. Code writes this under both engines. */
export function habitEvidence(habit: Habit): string {
  const { count, recentLoss, result, settledCount, tag, tradeCount } = habit;
  const share = `${count} of your ${tradeCount} trades were ${HABIT_NAMES[tag]}`;
  const settled = settledCount === count ? 'they' : `the ${settledCount} with a known result`;
  const record =
    settledCount === 0 ? `${share}.` : `${share}, and ${settled} ${lostOrMade(result)}.`;
  if (!recentLoss) return record;
  const { pnl, symbol, tradeDate } = recentLoss;
  return `You took a loss of ${unsigned(pnl)} on ${symbol} on ${tradeDate}. ${record}`;
}

/** The record for a prompt, without the figures that have too few trades behind them. */
export function recordLines(behavior: Behavior): string[] {
  const { closedCount, realizedPnl, tradeCount } = behavior;
  if (tradeCount === 0) return ['The trader has no trades on record by this day.'];
  const result = closedCount > 0 ? `, which ${lostOrMade(realizedPnl)}` : '';
  return [
    `The trader's trades: ${tradeCount}. Closing trades: ${closedCount}${result}.`,
    ...RATE_LABELS.flatMap(([key, label]) => {
      const value = behavior[key];
      return value === null ? [] : `${label}: ${formatPercent(value, 1)}`;
    }),
  ];
}
