import type { Work } from '../time/work.ts';
import { associationOf, type Pair } from './evidence.ts';
import type { HeldPosition } from './held-days.ts';
import { pullOf } from './market-chances.ts';
import { standingAt } from './sharp-moves.ts';

/** In standard errors. The comparison with rising days has about half the cases, and only rules out stops and targets. */
const LENIENCY = 0.7;

/**
 * How strongly a holding is likelier to be sold on a day when it falls sharply than on its other
 * days, and than on one when it rises as much. This finds the habit in someone who is seldom tested.
 */
export function* strengthOnFallingDays(positions: readonly HeldPosition[]): Work<number> {
  const [falls, contrasts]: [Pair[], Pair[]] = [[], []];
  for (const { trip, market, days } of positions) {
    for (const { age, index, exit } of trip.direction === 'LONG' ? days : []) {
      const bar = market.bars[index];
      if (!bar || age === 0 || (exit?.own && exit.own.tag !== 'PANIC_SELL')) continue;
      const fall = pullOf(standingAt(market.bars, index, bar.low), 'fall', 0);
      const rise = pullOf(standingAt(market.bars, index, bar.high), 'rise', 0);
      const exposed = exit !== null;
      falls.push({ exposed, response: fall, stratum: 0, cluster: trip });
      contrasts.push({ exposed, response: fall - rise, stratum: 0, cluster: trip });
      yield;
    }
  }
  return Math.min(yield* associationOf(falls), (yield* associationOf(contrasts)) + LENIENCY);
}
