import { Decimal } from 'decimal.js';
import type { Behavior } from '../../domain/coaching/behavior.ts';
import type { Habit, HabitTag } from '../../domain/coaching/habits.ts';
import { formatMoney, formatPercent } from '../../domain/facts/figures.ts';
import type { Money } from '../../domain/money/money.ts';

const HABIT_NAMES: Record<HabitTag, string> = {
  FOMO_BUY: 'FOMO buys',
  PANIC_SELL: 'panic sells',
  REVENGE_TRADE: 'revenge trades',
};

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
  const ratios: [string, number | null][] = [
    ['Win rate', behavior.winRate],
    ['Losses followed by a revenge trade', behavior.revengeTradeProbability],
    ['Typical loss at a panic sell', behavior.panicSellThreshold],
    ['Average loss after news', behavior.averageLossAfterNews],
    ['Deepest loss taken', behavior.drawdownThreshold],
  ];
  const result = closedCount > 0 ? `, which ${lostOrMade(realizedPnl)}` : '';
  return [
    `The trader's trades: ${tradeCount}. Closing trades: ${closedCount}${result}.`,
    ...ratios.flatMap(([label, value]) =>
      value === null ? [] : `${label}: ${formatPercent(value, 1)}`,
    ),
  ];
}
