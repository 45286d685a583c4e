import type { Behavior } from '../../domain/coaching/behavior.ts';
import { costSentence, unsigned } from '../../domain/coaching/costly-habits.ts';
import type { Habit } from '../../domain/coaching/habits.ts';
import { returnOn, type Stake } from '../../domain/coaching/position.ts';
import { RATE_LABELS } from '../../domain/figures/trader-facts.ts';
import { SHARE_DECIMALS } from '../../domain/money/exact.ts';
import type { Money } from '../../domain/money/money.ts';
import type { MeasuredMove } from '../../domain/moves/move.ts';
import { formatNumber, formatPercent, plural } from '../../domain/text/formats.ts';

const ORDINALS = [
  'first',
  'second',
  'third',
  'fourth',
  'fifth',
  'sixth',
  'seventh',
  'eighth',
  'ninth',
];

const PLACES: Record<Stake['place'], string> = {
  paper: 'on paper',
  imported: 'in imported trades',
};

/** `lost 412.50 USD and made 30.00 EUR` */
function lostOrMade(totals: readonly Money[]): string {
  return totals
    .map((total) => `${Number(total.amount) > 0 ? 'made' : 'lost'} ${unsigned(total)}`)
    .join(' and ');
}

/** The counts and costs behind a warning. Code writes this under both engines. */
export function habitEvidence(habit: Habit): string {
  if (!habit.recentLoss) return costSentence(habit);
  const { pnl, security, tradeDate } = habit.recentLoss;
  return `You took a loss of ${unsigned(pnl)} on ${security} on ${tradeDate}. ${costSentence(habit)}`;
}

export function repeatSentence(count: number): string {
  const ordinal = ORDINALS[count - 1];
  return ordinal
    ? `This is your ${ordinal} warning in a week.`
    : `You have now had ${count} warnings in a week.`;
}

export function stakeSentence(stake: Stake, move: MeasuredMove): string {
  const shares = Number(stake.quantity);
  const size = `${formatNumber(Math.abs(shares), Math.abs(shares) < 1 ? SHARE_DECIMALS : 4)} ${plural(Math.abs(shares), 'share')}`;
  const result = returnOn(stake, move);
  const standing =
    result === null
      ? ''
      : `, and that position is ${result < 0 ? 'down' : 'up'} ${formatPercent(Math.abs(result), 1)}`;
  return `You ${shares < 0 ? 'hold a short of' : 'hold'} ${size} ${PLACES[stake.place]}${standing}.`;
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
