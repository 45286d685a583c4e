import { sum } from 'simple-statistics';
import { formatPercent } from '../text/formats.ts';
import type { Work } from '../work/work.ts';
import { leanOf, shareOf } from './evidence.ts';
import { casesOf, ownTagsIn, type Study } from './finding.ts';
import { along, dayBefore, pullGauge, sharpGauge, type Gauge } from './gauges.ts';
import type { HeldPosition } from './held-days.ts';
import { compareWithHolding, type Holding } from './holding-comparison.ts';
import {
  correctionsOf,
  isLongSide,
  tradesShowing,
  type Corrections,
  type Judgement,
} from './judgements.ts';
import { usualTimesOf } from './market-chances.ts';
import { compareWithPeers } from './peer-comparison.ts';
import { SPANS } from './sharp-moves.ts';
import { withoutStops } from './stops.ts';

/** In the order in which they are told, where several pass. */
const TESTS = ['oneDay', 'dayBefore', 'severalDays', 'anyDay', 'sameDay'] as const;
/**
 * In standard errors. Set on simulated traders, so that about one in fifty with no habit passes.
 * Most of that goes to a fall of one day, which is the commonest form.
 */
const CONVINCING = { oneDay: 1.7, severalDays: 2.6, dayBefore: 1.8, anyDay: 3, sameDay: 2.6 };
/** Stops and targets seldom act a day late, so there the sales into rises matter less. */
const LATE_LENIENCY = 1;
const RAISED = 'If your sales also follow rises more often than chance, it is raised by as much';
const OVERNIGHT = {
  which: 'sales of shares held overnight',
  move: 'a marked one-day fall',
  base: `what selling the same holdings on random days would have met. ${RAISED}`,
  against: 'by chance',
};
const WORDS = {
  oneDay: OVERNIGHT,
  severalDays: { ...OVERNIGHT, move: 'a sharp fall' },
  dayBefore: { ...OVERNIGHT, move: 'a marked fall on the day before' },
  anyDay: { ...OVERNIGHT, base: `how often your symbols had fallen so in that period. ${RAISED}` },
  sameDay: {
    which: 'same-day sales',
    move: 'a sharp fall',
    base: 'the share that followed as sharp a rise',
    against: 'after as sharp a rise',
  },
};

/** A move from before the purchase is none that the holder went through. */
const spansWithin = (age: number) => SPANS.filter(({ closes }) => closes <= age);

const RAMP = { from: 0.6, full: 1 };
const ONE_DAY = pullGauge(spansWithin(1), RAMP);
const severalDays = (age: number) => pullGauge(spansWithin(age).slice(-2), RAMP);
/** A step. Who sells at the first scare is gone before the fall has become sharp. */
const MARKED = pullGauge(spansWithin(1), { from: 0.7, full: 0.7 + Number.EPSILON });
const NOTHING: Gauge = () => () => 0;
const heldThrough = (gauge: Gauge) => (age: number) => (age > 1 ? dayBefore(gauge) : NOTHING);
/** Steps, by which the sales that a finding tells of are counted. */
const COUNTERS = {
  oneDay: () => MARKED,
  severalDays: (age: number) => sharpGauge(spansWithin(age)),
  dayBefore: heldThrough(MARKED),
};

/** Daily prices cannot say what chance offers within a day, so falls are set against equal rises. */
function compareSameDay(sales: readonly Judgement[], corrections: Corrections) {
  const parts = sales.map((sale) => {
    const sharpness = sale.standing?.sharpness[0] ?? 0;
    const fall = corrections.get(sale.trades[0]) ?? along(RAMP, -sharpness);
    return fall - along(RAMP, sharpness);
  });
  return {
    strength: leanOf(sum(parts), parts),
    counted: sales.flatMap((sale) => tradesShowing(sale, 'PANIC_SELL').slice(0, 1)),
    byChance: sales.filter(({ standing }) => standing?.rise).length,
  };
}

export function* studyPanic(
  judgements: readonly Judgement[],
  positions: readonly HeldPosition[],
): Work<Study> {
  const sales = judgements.filter((each) => each.kind === 'EXIT' && isLongSide(each));
  const judged = sales.filter(({ standing }) => standing);
  const sameDay = judged.filter(({ standing }) => standing?.closesHeld === 0);
  const everyDay: Holding[] = [];
  for (const { trip, market, days: held } of positions) {
    for (const day of trip.direction === 'LONG' ? held : [])
      if (day.age > 0) everyDay.push({ ...day, market });
    yield;
  }
  const days = withoutStops(everyDay);
  const exits = days.flatMap(({ market, exit }) => (exit ? { market, trade: exit } : []));
  const corrections = correctionsOf(sales, 'PANIC_SELL');
  const holdings = { days, corrections, times: yield* usualTimesOf(exits) };

  const peers = yield* compareWithPeers('PANIC_SELL', exits, corrections, [ONE_DAY]);
  const withinDay = compareSameDay(sameDay, corrections);
  const strengths = {
    oneDay: (yield* compareWithHolding(holdings, () => ONE_DAY)).strength,
    severalDays: (yield* compareWithHolding(holdings, severalDays)).strength,
    dayBefore: (yield* compareWithHolding(holdings, heldThrough(ONE_DAY), LATE_LENIENCY)).strength,
    anyDay: peers.strengths[0] ?? 0,
    sameDay: withinDay.strength,
  };
  const passed = TESTS.find((test) => strengths[test] >= CONVINCING[test]);
  const told = passed ?? (sameDay.length > exits.length ? 'sameDay' : 'severalDays');
  const tally =
    told === 'sameDay'
      ? withinDay
      : yield* told === 'anyDay'
          ? peers.tally(MARKED)
          : compareWithHolding(holdings, COUNTERS[told]);
  const count = tally.counted.length;
  const sampleSize = told === 'sameDay' ? sameDay.length : exits.length;
  const rate = shareOf(count, sampleSize);
  const baseRate = shareOf(Math.min(tally.byChance, sampleSize), sampleSize);
  const { which, move, base, against } = WORDS[told];
  const stops =
    days === everyDay || told === 'sameDay' ? '' : ' Sales at your usual stop are left out.';
  return {
    kind: 'PANIC_SELL',
    definition: `Of your ${which}, the share that followed ${move}. The base rate is ${base}.${stops}`,
    rate,
    baseRate,
    sampleSize,
    coverage: shareOf(judged.length, sales.length),
    cases: yield* casesOf(sales, 'PANIC_SELL', tally),
    occasions: new Set(judged.map(({ trades }) => trades[0].tradeDate)).size,
    convincing: passed !== undefined,
    comparison: `${count} of your ${sampleSize} ${which} (${formatPercent(rate ?? 0, 0)}) followed ${move}${ownTagsIn(tally, corrections)}, against ${formatPercent(baseRate ?? 0, 0)} ${against}`,
  };
}
