import { formatPercent } from '../facts/figures.ts';
import type { Work } from '../time/work.ts';
import { associationOf, type Pair } from './evidence.ts';
import type { Study } from './finding.ts';
import type { HeldPosition } from './held-days.ts';
import { pullOf } from './market-chances.ts';
import { standingAt } from './sharp-moves.ts';

/** In standard errors. The comparison with rising days has about half the cases, and only rules out stops and targets. */
const LENIENCY = 0.7;
/** Positions older than this many days are compared with one another. */
const OLDEST_STRATUM = 5;
/** The pull from which a day is told as a falling one. */
const FALLING = 0.5;

const soldShare = (days: readonly Pair[]) =>
  days.filter(({ exposed }) => exposed).length / days.length;

/**
 * Adds a test to the study of sales: whether a holding is likelier to be sold on a day when it falls
 * hard than on its other days, and than on one when it rises as much. This finds the habit in someone
 * who is seldom tested. Where it is the strongest evidence, its rates are the ones that are told.
 */
export function* withFallingDays(study: Study, positions: readonly HeldPosition[]): Work<Study> {
  const [falls, contrasts]: [Pair[], Pair[]] = [[], []];
  for (const { trip, market, days } of positions) {
    for (const { age, index, exit } of trip.direction === 'LONG' ? days : []) {
      const bar = market.bars[index];
      if (!bar || age === 0 || (exit?.own && exit.own.tag !== 'PANIC_SELL')) continue;
      const fall = pullOf(standingAt(market.bars, index, bar.low), 'fall', 0);
      const rise = pullOf(standingAt(market.bars, index, bar.high), 'rise', 0);
      const day = { exposed: exit !== null, stratum: Math.min(age, OLDEST_STRATUM), cluster: trip };
      falls.push({ ...day, response: fall });
      contrasts.push({ ...day, response: fall - rise });
      yield;
    }
  }
  const strength = Math.min(
    yield* associationOf(falls),
    (yield* associationOf(contrasts)) + LENIENCY,
  );
  const strengths = [...study.strengths, strength];
  const falling = falls.filter(({ response }) => response >= FALLING);
  const others = falls.filter(({ response }) => response < FALLING);
  if (strength < Math.max(...strengths) || falling.length === 0 || others.length === 0)
    return { ...study, strengths };
  const [rate, baseRate] = [soldShare(falling), soldShare(others)];
  return {
    ...study,
    strengths,
    rate,
    baseRate,
    sampleSize: falling.length,
    definition:
      'Of the days on which a holding fell hard, the share on which you sold some of it. The base rate is that share on its other days.',
    comparison: `You sold on ${formatPercent(rate, 0)} of the ${falling.length} days on which a holding fell hard, against ${formatPercent(baseRate, 0)} of its other days`,
  };
}
