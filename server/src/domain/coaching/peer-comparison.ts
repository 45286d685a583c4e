import { sum } from 'simple-statistics';
import { asTradedFactor, barsBefore } from '../market/price-history.ts';
import type { Day } from '../time/day.ts';
import type { Work } from '../work/work.ts';
import { excessOf, leanOf, type Expectation } from './evidence.ts';
import type { Tally } from './finding.ts';
import { FALL, RISE, type Gauge, type Way } from './gauges.ts';
import type { Corrections } from './judgements.ts';
import { usualTimesOf, type MarketTrade } from './market-chances.ts';
import { expectationOf, peerDaysOf, spreadOf, type Spread } from './peer-days.ts';

const WAYS = { FOMO_BUY: [RISE, FALL], PANIC_SELL: [FALL, RISE] } as const;
/** In standard errors. From here, trades also follow the opposite move: the trader is drawn to movement either way. */
const DRAWN_EITHER_WAY = 2;
/** Weighing one way against the other doubles the noise, and only has to rule out that taste. */
const LENIENCY = 0.5;
/** Keeps a day on which nothing moved from dividing by zero. */
const STILL_DAY = 0.05;

interface Sample {
  habit: keyof typeof WAYS;
  trades: readonly MarketTrade[];
  corrections: Corrections;
  spread: Spread;
  times: number[];
}

interface Side extends Expectation {
  on(day: Day): number;
  readings: number[];
  observed: number;
}

/** What the trades read in the habit's way and in the opposite one, each beside what chance offered. */
function* sidesOf({ habit, trades, corrections, spread, times }: Sample, gauge: Gauge) {
  const days = yield* peerDaysOf(spread, gauge, times);
  const [way, mirror] = WAYS[habit];
  function* sideOf(read: Way): Work<Side> {
    const readings: number[] = [];
    for (const { market, trade } of trades) {
      const price = Number(trade.price.amount) / asTradedFactor(market.splits, trade.tradeDate);
      const byMarket = gauge(market.bars, barsBefore(market.bars, trade.tradeDate))(price, read);
      readings.push(read === way ? (corrections.get(trade) ?? byMarket) : byMarket);
      yield;
    }
    return { ...(yield* expectationOf(spread, days, read)), readings, observed: sum(readings) };
  }
  return { toward: yield* sideOf(way), against: yield* sideOf(mirror) };
}

/** How far the trades lean one way, beyond the way in which the market leaned on those days. */
function* leanToward(trades: Sample['trades'], toward: Side, against: Side): Work<number> {
  const stirOn = (day: Day) => toward.on(day) + against.on(day) + STILL_DAY;
  const stirred = sum(trades.map(({ trade }) => 1 - STILL_DAY / stirOn(trade.tradeDate)));
  const taste = stirred > 0 ? (toward.observed + against.observed) / stirred : 0;
  const leans = trades.map(({ trade: { tradeDate: day } }, index) => {
    const own = (toward.readings[index] ?? 0) - (against.readings[index] ?? 0);
    return own - (taste * (toward.on(day) - against.on(day))) / stirOn(day);
  });
  const [total, symbolDays] = [sum(leans), new Map<string, number>()];
  for (const [index, { market, trade }] of trades.entries()) {
    const key = `${market.instrument.symbol} ${trade.tradeDate}`;
    symbolDays.set(key, (symbolDays.get(key) ?? 0) + (leans[index] ?? 0) - total / trades.length);
    yield;
  }
  return leanOf(total, [...symbolDays.values()]);
}

export interface PeerComparison {
  /** For each gauge, in standard errors. */
  strengths: number[];
  /** By a gauge that reads 0 or 1. */
  tally(gauge: Gauge): Work<Tally>;
}

/** Compares the moves before some trades with those that the trader's symbols offered. */
export function* compareWithPeers(
  habit: Sample['habit'],
  trades: readonly MarketTrade[],
  corrections: Corrections,
  gauges: readonly Gauge[],
): Work<PeerComparison> {
  const [spread, times] = [yield* spreadOf(trades), yield* usualTimesOf(trades)];
  const sample = { habit, trades, corrections, spread, times };
  const sides = [];
  for (const gauge of gauges) sides.push(yield* sidesOf(sample, gauge));
  const drawn = sides.some(({ against }) => excessOf(against) >= DRAWN_EITHER_WAY);
  const strengths: number[] = [];
  for (const { toward, against } of sides) {
    const lean = drawn ? (yield* leanToward(trades, toward, against)) + LENIENCY : Infinity;
    strengths.push(Math.min(excessOf(toward), lean));
  }
  return {
    strengths,
    *tally(gauge) {
      const { toward, against } = yield* sidesOf(sample, gauge);
      const added = drawn ? Math.max(against.observed - against.expected, 0) : 0;
      const counted = trades.flatMap(({ trade }, index) => (toward.readings[index] ? trade : []));
      return { counted, byChance: toward.expected + added };
    },
  };
}
