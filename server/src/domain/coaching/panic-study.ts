import { sum } from 'simple-statistics';
import { formatPercent } from '../facts/figures.ts';
import { asTradedFactor } from '../market/price-history.ts';
import type { Work } from '../time/work.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import { excessOf, leanOf, shareOf } from './evidence.ts';
import { casesOf, type Study } from './finding.ts';
import { along, FALL, pullGauge, RISE, sharpGauge, type Gauge } from './gauges.ts';
import type { HeldDay, HeldPosition } from './held-days.ts';
import { isLongSide, tradesShowing, type Judgement } from './judgements.ts';
import { chanceOf, likelyPrices, usualTimesOf } from './market-chances.ts';
import { compareWithPeers } from './peer-comparison.ts';
import { SPANS } from './sharp-moves.ts';

/** In the order in which they are told, where several pass. */
const TESTS = ['oneDay', 'severalDays', 'anyDay', 'sameDay'] as const;
/**
 * In standard errors. Set on simulated traders, so that about one in sixty with no habit passes.
 * Most of that goes to the fall of one day, which is the commonest form.
 */
const CONVINCING = { oneDay: 1.7, severalDays: 2.6, anyDay: 3, sameDay: 2.6 };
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
  anyDay: { ...OVERNIGHT, base: `how often your symbols had fallen so in that period. ${RAISED}` },
  sameDay: {
    which: 'same-day sales',
    move: 'a sharp fall',
    base: 'the share that followed as sharp a rise',
    against: 'after as sharp a rise',
  },
};
/** Positions older than this many days are compared with one another. */
const OLDEST = 5;

/** A move from before the purchase is none that the holder went through. */
const spansWithin = (age: number) => SPANS.filter(({ closes }) => closes <= age);

const RAMP = { from: 0.6, full: 1 };
const ONE_DAY = pullGauge(spansWithin(1), RAMP);
const severalDays = (age: number) => pullGauge(spansWithin(age).slice(-2), RAMP);
/** A step. Who sells at the first scare is gone before the fall has become sharp. */
const MARKED = pullGauge(spansWithin(1), { from: 0.7, full: 0.7 + Number.EPSILON });

interface Holding extends HeldDay {
  market: TradedMarket;
}

const blank = () => ({ observed: 0, expected: 0, variance: 0 });

/** Sets the falls at which holdings were sold against those that selling on random days would have met. */
function* compare(days: readonly Holding[], times: number[], gaugeAt: (age: number) => Gauge) {
  const ages = Array.from({ length: OLDEST }, (_, index) => {
    const alike = days.filter(({ age }) => Math.min(age, OLDEST) === index + 1);
    const sold = alike.filter(({ exit }) => exit).length;
    return { alike, hazard: sold / alike.length, gauge: gaugeAt(index + 1) };
  });
  const totals = { [RISE]: blank(), [FALL]: blank() };
  const leans: { own: number; market: number }[] = [];
  for (const { alike, hazard, gauge } of ages) {
    for (const { market, index, exit } of alike) {
      const bar = market.bars[index];
      if (!bar) continue;
      const [read, prices] = [gauge(market.bars, index), likelyPrices(bar, times)];
      const lean = { own: 0, market: 0 };
      for (const way of [RISE, FALL] as const) {
        const { mean, square } = chanceOf(read, prices, way);
        let reading = 0;
        if (way === FALL && exit?.own) reading = Number(exit.own.tag === 'PANIC_SELL');
        else if (exit)
          reading = read(Number(exit.price.amount) / asTradedFactor(market.splits, bar.date), way);
        totals[way].observed += reading;
        totals[way].expected += hazard * mean;
        totals[way].variance += hazard * square - (hazard * mean) ** 2;
        lean.own -= way * reading;
        lean.market -= way * hazard * mean;
      }
      leans.push(lean);
      yield;
    }
  }
  const [rise, fall] = [totals[RISE], totals[FALL]];
  const taste = shareOf(rise.observed + fall.observed, rise.expected + fall.expected) ?? 0;
  const parts = leans.map(({ own, market }) => own - taste * market);
  // Who also sells into rises has stops and targets, or is drawn to movement either way.
  const lean = rise.observed >= rise.expected ? leanOf(sum(parts), parts) : Infinity;
  return {
    strength: Math.min(excessOf(fall), lean),
    count: fall.observed,
    byChance: fall.expected + Math.max(rise.observed - rise.expected, 0),
  };
}

/** Daily prices cannot say what chance offers within a day, so falls are set against equal rises. */
function compareSameDay(sales: readonly Judgement[]) {
  const parts = sales.map((sale) => {
    const { own } = sale.trades[0];
    const sharpness = sale.standing?.sharpness[0] ?? 0;
    const fall = own ? Number(own.tag === 'PANIC_SELL') : along(RAMP, -sharpness);
    return fall - along(RAMP, sharpness);
  });
  return {
    strength: leanOf(sum(parts), parts),
    count: sales.filter((sale) => tradesShowing(sale, 'PANIC_SELL').length > 0).length,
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
  const days: Holding[] = [];
  for (const { trip, market, days: held } of positions) {
    for (const day of trip.direction === 'LONG' ? held : [])
      if (day.age > 0) days.push({ ...day, market });
    yield;
  }
  const exits = days.flatMap(({ market, exit }) => (exit ? { market, trade: exit } : []));
  const times = yield* usualTimesOf(exits);

  const peers = yield* compareWithPeers('PANIC_SELL', exits, [ONE_DAY]);
  const withinDay = compareSameDay(sameDay);
  const strengths = {
    oneDay: (yield* compare(days, times, () => ONE_DAY)).strength,
    severalDays: (yield* compare(days, times, severalDays)).strength,
    anyDay: peers.strengths[0] ?? 0,
    sameDay: withinDay.strength,
  };
  const passed = TESTS.find((test) => strengths[test] >= CONVINCING[test]);
  const told = passed ?? (sameDay.length > exits.length ? 'sameDay' : 'severalDays');
  const { count, byChance } =
    told === 'sameDay'
      ? withinDay
      : told === 'anyDay'
        ? yield* peers.tally(MARKED)
        : yield* compare(days, times, (age) =>
            told === 'oneDay' ? MARKED : sharpGauge(spansWithin(age)),
          );
  const sampleSize = told === 'sameDay' ? sameDay.length : exits.length;
  const rate = shareOf(count, sampleSize);
  const baseRate = shareOf(Math.min(byChance, sampleSize), sampleSize);
  const { which, move, base, against } = WORDS[told];
  return {
    kind: 'PANIC_SELL',
    definition: `Of your ${which}, the share that followed ${move}. The base rate is ${base}.`,
    rate,
    baseRate,
    sampleSize,
    coverage: shareOf(judged.length, sales.length),
    cases: yield* casesOf(judgements, 'PANIC_SELL'),
    occasions: new Set(judged.map(({ trades }) => trades[0].tradeDate)).size,
    convincing: passed !== undefined,
    comparison: `${count} of your ${sampleSize} ${which} (${formatPercent(rate ?? 0, 0)}) followed ${move}, against ${formatPercent(baseRate ?? 0, 0)} ${against}`,
  };
}
