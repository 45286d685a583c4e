import type { Behavior } from '../coaching/behavior.ts';
import { HABIT_NAMES } from '../coaching/costly-habits.ts';
import type { Habit } from '../coaching/habits.ts';
import { returnOn, type Stake } from '../coaching/position.ts';
import type { Fact } from '../facts/fact.ts';
import { factWriter } from '../facts/fact-writer.ts';
import type { Money } from '../money/money.ts';
import type { MeasuredMove } from '../moves/move.ts';
import { measuredAt } from './move-facts.ts';

type Rate = Exclude<keyof Behavior, 'realizedPnl' | 'tradeCount' | 'closedCount'>;

export const RATE_LABELS: readonly [Rate, string][] = [
  ['winRate', 'Win rate'],
  ['revengeTradeProbability', 'Losses followed by a revenge trade'],
  ['panicSellThreshold', 'Typical loss at a panic sell'],
  ['averageLossAfterNews', 'Average loss after news'],
  ['drawdownThreshold', 'Deepest loss taken'],
];

/** What the coach knows of the trader, as of the move's day. */
export interface TraderView {
  behavior: Behavior;
  habits: readonly Habit[];
  stakes: readonly Stake[];
  /** This one included; 0 where there is none. */
  warningsThisWeek: number;
}

/** The figures of the trader's record that the coach is told. */
export function traderFacts(
  { behavior, habits, stakes, warningsThisWeek }: TraderView,
  move: MeasuredMove,
): Fact[] {
  const origin = { source: 'Your trades', asOf: measuredAt(move), stale: false };
  const { figure, money } = factWriter('TRADER', origin);
  const amounts = (key: string, label: string, totals: readonly Money[], sign = 1) =>
    totals.map(({ amount, currency }) =>
      money(`${key}.${currency}`, label, currency, sign * Number(amount)),
    );
  const habitFacts = ({ kind, count, cost, recentLoss }: Habit) => {
    const name = `your ${HABIT_NAMES[kind]}`;
    return [
      figure(`${kind}.count`, `Number of ${name}`, 'NUMBER', count),
      ...amounts(
        `${kind}.cost`,
        `Cost of ${name}`,
        cost.filter(({ amount }) => Number(amount) >= 0),
      ),
      ...amounts(
        `${kind}.profit`,
        `Profit of ${name}`,
        cost.filter(({ amount }) => Number(amount) < 0),
        -1,
      ),
      ...(recentLoss
        ? amounts(`${kind}.recentLoss`, `Your last loss, on ${recentLoss.security}`, [
            recentLoss.pnl,
          ])
        : []),
    ];
  };
  // The checker knows a position by its subject, which the record's own figures do without.
  const held = factWriter('ACCOUNT', origin);
  const stakeFacts = (stake: Stake) => {
    const { place, quantity, cost } = stake;
    const [key, label] = [`${place}.${cost.currency}`, `Holding (${place})`];
    const result = returnOn(stake, move) ?? { unknown: 'Its cost does not compare with the price' };
    return [
      held.figure(`${key}.quantity`, `${label}, in shares`, 'NUMBER', Math.abs(Number(quantity))),
      held.money(`${key}.cost`, `${label}, cost`, cost.currency, Math.abs(Number(cost.amount))),
      held.figure(`${key}.result`, `${label}, return on its cost`, 'CHANGE', result),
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
    ...stakes.flatMap(stakeFacts),
    ...(warningsThisWeek > 0
      ? [figure('warningsThisWeek', 'Warnings in a week', 'NUMBER', warningsThisWeek)]
      : []),
  ];
}
