import { sum } from 'simple-statistics';
import { asTradedFactor } from '../market/price-history.ts';
import type { Trade } from '../trades/trade.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import type { Work } from '../work/work.ts';
import { excessOf, leanOf, shareOf } from './evidence.ts';
import type { Tally } from './finding.ts';
import { FALL, RISE, type Gauge } from './gauges.ts';
import type { HeldDay } from './held-days.ts';
import type { Corrections } from './judgements.ts';
import { chanceOf, likelyPrices } from './market-chances.ts';

/** Positions older than this many days are compared with one another. */
const OLDEST = 5;

export interface Holding extends HeldDay {
  market: TradedMarket;
}

interface Holdings {
  days: readonly Holding[];
  times: number[];
  corrections: Corrections;
}

const blank = () => ({ observed: 0, expected: 0, variance: 0 });

/** Sets the falls at which holdings were sold against those that selling on random days would have met. */
export function* compareWithHolding(
  { days, times, corrections }: Holdings,
  gaugeAt: (age: number) => Gauge,
  /** In standard errors: by how much less the lean need convince. */
  leniency = 0,
): Work<Tally & { strength: number }> {
  const ages = Array.from({ length: OLDEST }, (_, index) => {
    const alike = days.filter(({ age }) => Math.min(age, OLDEST) === index + 1);
    const sold = alike.filter(({ exit }) => exit).length;
    return { alike, hazard: sold / alike.length, gauge: gaugeAt(index + 1) };
  });
  const totals = { [RISE]: blank(), [FALL]: blank() };
  const leans: { own: number; market: number }[] = [];
  const counted: Trade[] = [];
  for (const { alike, hazard, gauge } of ages) {
    for (const { market, index, exit } of alike) {
      const bar = market.bars[index];
      if (!bar) continue;
      const [read, prices] = [gauge(market.bars, index), likelyPrices(bar, times)];
      const lean = { own: 0, market: 0 };
      for (const way of [RISE, FALL] as const) {
        const { mean, square } = chanceOf(read, prices, way);
        let reading = 0;
        if (exit) {
          reading = read(Number(exit.price.amount) / asTradedFactor(market.splits, bar.date), way);
          if (way === FALL) reading = corrections.get(exit) ?? reading;
          if (way === FALL && reading === 1) counted.push(exit);
        }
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
    strength: Math.min(excessOf(fall), lean + leniency),
    counted,
    byChance: fall.expected + Math.max(rise.observed - rise.expected, 0),
  };
}
