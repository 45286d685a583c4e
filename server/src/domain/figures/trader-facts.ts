import type { Behavior } from '../coaching/behavior.ts';
import type { Habit, HabitTag } from '../coaching/habits.ts';
import type { Fact } from '../facts/fact.ts';
import { factWriter } from '../facts/fact-writer.ts';
import type { Money } from '../money/money.ts';
import type { Instant } from '../time/instant.ts';

type Rate = Exclude<keyof Behavior, 'realizedPnl' | 'tradeCount' | 'closedCount'>;

export const RATE_LABELS: readonly [Rate, string][] = [
  ['winRate', 'Win rate'],
  ['revengeTradeProbability', 'Losses followed by a revenge trade'],
  ['panicSellThreshold', 'Typical loss at a panic sell'],
  ['averageLossAfterNews', 'Average loss after news'],
  ['drawdownThreshold', 'Deepest loss taken'],
];

export const HABIT_NAMES: Record<HabitTag, string> = {
  FOMO_BUY: 'FOMO buys',
  PANIC_SELL: 'panic sells',
  REVENGE_TRADE: 'revenge trades',
};

/** The figures of the trader's record that the coach is told. */
export function traderFacts(behavior: Behavior, habits: readonly Habit[], asOf: Instant): Fact[] {
  const { figure, money } = factWriter('TRADER', { source: 'Your trades', asOf, stale: false });
  const amounts = (key: string, label: string, totals: readonly Money[]) =>
    totals.map(({ amount, currency }) =>
      money(`${key}.${currency}`, label, currency, Number(amount)),
    );
  const habitFacts = ({ tag, count, settledCount, result, recentLoss }: Habit) => {
    const name = `your ${HABIT_NAMES[tag]}`;
    return [
      figure(`${tag}.count`, `Number of ${name}`, 'NUMBER', count),
      figure(`${tag}.settledCount`, `Number of ${name} with a result`, 'NUMBER', settledCount),
      ...amounts(`${tag}.result`, `Result of ${name}`, result),
      ...(recentLoss
        ? amounts(`${tag}.recentLoss`, `Your last loss, on ${recentLoss.symbol}`, [recentLoss.pnl])
        : []),
    ];
  };
  return [
    figure('tradeCount', 'Trades', 'NUMBER', behavior.tradeCount),
    figure('closedCount', 'Closing trades', 'NUMBER', behavior.closedCount),
    ...amounts('realizedPnl', 'Result of closing trades', behavior.realizedPnl),
    ...RATE_LABELS.map(([key, label]) =>
      figure(key, label, 'FRACTION', behavior[key] ?? { unknown: 'Too few trades' }),
    ),
    ...habits.flatMap(habitFacts),
  ];
}
