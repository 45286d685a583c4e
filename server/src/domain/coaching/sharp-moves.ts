import { asTradedFactor, barsBefore, STALE_AFTER_DAYS, type Bar } from '../market/price-history.ts';
import { clamp } from '../numbers/clamp.ts';
import { daysBetween, type Day } from '../time/day.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import { remembered } from '../work/remembered.ts';

export type Prices = Pick<TradedMarket, 'bars' | 'splits'>;

/** Closes back, and how many times a sharp day the price must have moved since. */
export const SPANS = [
  { closes: 1, times: 1 },
  { closes: 2, times: 1.4 },
  { closes: 3, times: 1.8 },
  { closes: 5, times: 2.4 },
] as const;
export type Span = (typeof SPANS)[number];
const SHARP_DAY = { deviations: 1.5, least: 0.02, most: 0.04 };
const ORDINARY_DAYS = { fewest: 10, most: 60 };
/** Room for trades outside the regular session. */
const OUTSIDE_RANGE = 1.1;
/** With no bar of the day, only what looks like a missed split or another listing is ruled out. */
const FROM_LAST_CLOSE = 1.8;

export interface SharpMove {
  /** A signed fraction, and the least that counts as sharp over that span. */
  change: number;
  threshold: number;
  closes: number;
  /** The day of the close that it is measured from; null if from the trader's own purchase. */
  since: Day | null;
}

/** Where a price stood against earlier closes. */
export interface Standing {
  rise: SharpMove | null;
  fall: SharpMove | null;
  /** For each of `SPANS`, the signed move over the least that is sharp. */
  sharpness: number[];
  /** How many closes the shares had been held through; infinite for any but a sale of known shares. */
  closesHeld: number;
}

export interface Purchase {
  day: Day;
  /** On the share basis of the sale. */
  price: number;
}

const runningSquares = remembered((bars: readonly Bar[]) => {
  let sum = 0;
  return bars.map(({ close }, at) => (sum += (close / (bars[at - 1]?.close ?? close) - 1) ** 2));
});

/** From the closes before that bar. */
export function sharpDayAt(bars: readonly Bar[], index: number): number {
  const squares = runningSquares(bars);
  const days = Math.min(index - 1, ORDINARY_DAYS.most);
  if (days < ORDINARY_DAYS.fewest) return SHARP_DAY.most;
  const variance = ((squares[index - 1] ?? 0) - (squares[index - 1 - days] ?? 0)) / days;
  const sharp = SHARP_DAY.deviations * Math.sqrt(variance);
  return clamp(sharp, SHARP_DAY.least, SHARP_DAY.most);
}

/** For a split-adjusted price on the day of that bar. The shortest span that is sharp is given. */
function standingAt(
  bars: readonly Bar[],
  index: number,
  price: number,
  purchase: Purchase | null = null,
): Standing {
  const sharpDay = sharpDayAt(bars, index);
  const closesHeld = purchase ? index - barsBefore(bars, purchase.day) : Infinity;
  const standing: Standing = { rise: null, fall: null, sharpness: [], closesHeld };
  for (const { closes, times } of SPANS) {
    const bar = bars[index - closes];
    if (!bar) break;
    // A move from before the purchase is none that the holder went through.
    const bought = closes > closesHeld ? purchase : null;
    const [change, threshold] = [price / (bought?.price ?? bar.close) - 1, sharpDay * times];
    standing.sharpness.push(change / threshold);
    if (Math.abs(change) < threshold) continue;
    const move = { change, threshold, closes, since: bought ? null : bar.date };
    standing[change > 0 ? 'rise' : 'fall'] ??= move;
  }
  return standing;
}

/**
 * For a price as traded. Null where the market cannot judge it: there is no recent close, or the
 * price does not fit. The day's own bar serves only that check.
 */
export function standingOf(
  { bars, splits }: Prices,
  day: Day,
  tradedPrice: number,
  purchase: Purchase | null = null,
): Standing | null {
  const index = barsBefore(bars, day);
  const [last, own] = [bars[index - 1], bars[index]];
  if (!last || daysBetween(last.date, day) > STALE_AFTER_DAYS) return null;
  const factor = asTradedFactor(splits, day);
  const price = tradedPrice / factor;
  const [low, high] =
    own?.date === day && !own.unfinished
      ? [own.low / OUTSIDE_RANGE, own.high * OUTSIDE_RANGE]
      : [last.close / FROM_LAST_CLOSE, last.close * FROM_LAST_CLOSE];
  if (price < low || price > high) return null;
  return standingAt(
    bars,
    index,
    price,
    purchase && { ...purchase, price: purchase.price / factor },
  );
}
