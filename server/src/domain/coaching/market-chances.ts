import { quantileSorted } from 'simple-statistics';
import type { Bar } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { clamp } from '../numbers/clamp.ts';
import type { Trade } from '../trades/trade.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import type { Work } from '../work/work.ts';
import type { Reading, Way } from './gauges.ts';

/** The middles of five equal shares, and where a normal curve has them, widened to keep its variance. */
const FIFTHS = [0.1, 0.3, 0.5, 0.7, 0.9];
const STRAYS = [-1.41, -0.58, 0, 0.58, 1.41];
/** A random walk's range is about this many of its deviations. */
const RANGE_IN_DEVIATIONS = 1.6;
/** Prices move most in the first hour. */
const EARLY_BIAS = 0.6;

export interface MarketTrade {
  market: TradedMarket;
  trade: Trade;
}

/** How much of a day's movement has passed, from 0 to 1, at five typical times of these trades. */
export function* usualTimesOf(trades: readonly MarketTrade[]): Work<number[]> {
  const sessions = new Map<string, ReturnType<typeof sessionOf>>();
  const times: number[] = [];
  for (const { market, trade } of trades) {
    yield;
    const { instrument } = market;
    if (trade.executedAt === null) continue;
    const key = `${instrument.timeZone} ${instrument.type} ${trade.tradeDate}`;
    const session = sessions.get(key) ?? sessionOf(instrument, trade.tradeDate);
    sessions.set(key, session);
    const elapsed = (trade.executedAt - session.opensAt) / (session.closesAt - session.opensAt);
    times.push(clamp(elapsed, 0, 1) ** EARLY_BIAS);
  }
  if (times.length * 2 <= trades.length) return FIFTHS;
  const sorted = times.toSorted((one, other) => one - other);
  return FIFTHS.map((share) => quantileSorted(sorted, share));
}

/** Equally likely prices at those times: a Brownian bridge from the open to the close, within the day's range. */
export function likelyPrices({ open, high, low, close }: Bar, times: readonly number[]): number[] {
  const prices: number[] = [];
  for (const time of times) {
    const middle = open + time * (close - open);
    const deviation = ((high - low) / RANGE_IN_DEVIATIONS) * Math.sqrt(time * (1 - time));
    for (const stray of STRAYS) prices.push(clamp(middle + stray * deviation, low, high));
  }
  return prices;
}

/** What a trade at a random one of some prices would read: the mean, and the mean square. */
export interface Chance {
  mean: number;
  square: number;
}

export function chanceOf(read: Reading, prices: readonly number[], way: Way): Chance {
  let [sum, squares] = [0, 0];
  for (const price of prices) {
    const reading = read(price, way);
    sum += reading;
    squares += reading * reading;
  }
  return { mean: sum / prices.length, square: squares / prices.length };
}
