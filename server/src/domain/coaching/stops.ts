import { quantile } from 'simple-statistics';
import type { HeldDay } from './held-days.ts';

/** A loss or gain that only this share of held closes exceeds is as far as the trader goes. */
const SELDOM = 0.01;
/** With no plan, sales lie beyond those bounds about as seldom as closes do. */
const LEAST_SHARE = { stopped: 0.15, onTarget: 0.05 };
const FEWEST_CLOSES = 50;

/**
 * Leaves out the days on which a habitual stop was hit, since a plan ends those. It takes a target
 * too to show a plan: a stop alone cannot be told from fear.
 */
export function withoutStops<Held extends HeldDay>(days: readonly Held[]): readonly Held[] {
  const kept = days.flatMap(({ exit, gain }) => (exit ? [] : gain));
  if (kept.length < FEWEST_CLOSES) return days;
  const [stop, target] = [quantile(kept, SELDOM), quantile(kept, 1 - SELDOM)];
  const sold = days.flatMap(({ exit, gain }) => (exit ? gain : []));
  const planned =
    sold.filter((gain) => gain < stop).length > LEAST_SHARE.stopped * sold.length &&
    sold.filter((gain) => gain > target).length > LEAST_SHARE.onTarget * sold.length;
  return planned ? days.filter(({ gain }) => gain >= stop) : days;
}
