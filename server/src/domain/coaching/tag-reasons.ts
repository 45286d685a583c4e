import { counted, formatMoney, formatNumber, formatPercent } from '../text/formats.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../time/instant.ts';
import type { Outcome } from './actions.ts';
import type { Reentry } from './routine.ts';
import type { SharpMove } from './sharp-moves.ts';

export const OWN_TAG_REASON = 'You chose this tag.';

function formatDuration(ms: number): string {
  if (ms < 2 * MINUTE_MS) return counted(Math.round(ms / SECOND_MS), 'second');
  if (ms < 2 * HOUR_MS) return counted(Math.round(ms / MINUTE_MS), 'minute');
  if (ms < DAY_MS) return counted(Math.round(ms / HOUR_MS), 'hour');
  return counted(Math.round(ms / DAY_MS), 'day');
}

const pauseOf = (pause: number, timed: boolean) =>
  timed ? formatDuration(pause) : counted(pause, 'trading day');

function afterLoss({ exit: { trade, result }, pause, timed }: Reentry): string {
  const when = !timed && pause === 0 ? 'on the same day as' : `${pauseOf(pause, timed)} after`;
  return `Opened ${when} a loss of ${formatMoney(-result, trade.price.currency)}`;
}

const usually = ({ usualPause, timed }: Reentry) =>
  usualPause === null ? '' : ` You usually wait ${pauseOf(usualPause, timed)}.`;

export function revengeReason(reentry: Reentry): string {
  const { size, larger, sooner } = reentry;
  const times = larger && size ? `, at ${formatNumber(size, 1)} times your usual size` : '';
  return `${afterLoss(reentry)}${times}.${sooner ? usually(reentry) : ''}`;
}

export const patienceReason = (reentry: Reentry) =>
  `${afterLoss(reentry)}, at no more than your usual size.${usually(reentry)}`;

export function sharpMoveReason({ change, threshold, since }: SharpMove): string {
  const [verb, way, move] = change > 0 ? ['Bought', 'above', 'rise'] : ['Sold', 'below', 'fall'];
  const from = since === null ? 'what you had just paid' : `the close of ${since}`;
  return `${verb} ${formatPercent(Math.abs(change), 1)} ${way} ${from}. For this symbol, a ${move} of ${formatPercent(threshold, 1)} in that time is sharp.`;
}

export const smallLossReason = ({ result, cost }: Outcome, usualGain: number) =>
  `Cut a loss at ${formatPercent(-result / cost)}: under half of your usual gain of ${formatPercent(usualGain)}, and in under half of the time for which you hold a winner.`;
