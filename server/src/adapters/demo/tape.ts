import {
  asTradedFactor,
  type Bar,
  type PriceHistory,
  type Quote,
} from '../../domain/market/price-history.ts';
import type { Day } from '../../domain/time/day.ts';
import { HOUR_MS, type Instant } from '../../domain/time/instant.ts';
import { dateOf, dayNumberAt, HOURS_PER_DAY, instantAt } from './calendar.ts';
import type { Business, Listing } from './listings.ts';
import { trendAt } from './trend.ts';
import { dayByDay } from './walk.ts';

/** One listing's prices, as they stood at any instant. */
export interface Tape {
  history(now: Instant): PriceHistory;
  quote(now: Instant): Quote | null;
  /** A day's close for one original share, which no split changes. */
  unsplitClose(dayNumber: number): number;
}

/** An hour's volume against the usual: a base, and more the further the price is from its open. */
const BASE_ACTIVITY = 0.8;
const ACTIVITY_PER_DEVIATION = 0.3;

/** How many shares one original share has become by that date. */
function sharesOn({ splits }: Listing, date: Day): number {
  return splits.reduce((shares, split) => (split.date <= date ? shares * split.ratio : shares), 1);
}

/** Log prices over the first price, on each hour so far and then at this moment. */
function pathOf({ growth, weights }: Listing, dayNumber: number, hours: number): number[] {
  const opening = growth === null ? 0 : trendAt(growth, dayNumber);
  const drift = growth === null ? 0 : trendAt(growth, dayNumber + 1) - opening;
  const parts = weights.map(([walk, weight]) => ({ levels: walk(dayNumber).levels, weight }));
  const path: number[] = [];
  for (let hour = 0; hour <= Math.ceil(hours); hour++) {
    let level = opening + (drift * hour) / HOURS_PER_DAY;
    for (const { levels, weight } of parts) level += weight * (levels[hour] ?? 0);
    const before = path.at(-1) ?? level;
    path.push(hour > hours ? level - (level - before) * (hour - hours) : level);
  }
  return path;
}

/** It reads only the path so far, so the morning's volume tells nothing of the afternoon's jump. */
function volumeOf(business: Business, dayNumber: number, path: number[], hours: number): number {
  const { dailyDeviation, dailyVolume } = business.company;
  const [open = 0] = path;
  const activity = path.slice(0, -1).reduce((sum, level, hour) => {
    const deviations = Math.abs(level - open) / dailyDeviation;
    const rate = BASE_ACTIVITY + ACTIVITY_PER_DEVIATION * deviations * Math.sqrt(deviations);
    return sum + rate * Math.min(1, hours - hour);
  }, 0);
  return (dailyVolume * business.fortunes(dayNumber).pace * activity) / HOURS_PER_DAY;
}

/** The bar as traded, that many hours into its day. */
function barAfter(listing: Listing, dayNumber: number, hours: number): Bar {
  const date = dateOf(dayNumber);
  const path = pathOf(listing, dayNumber, hours);
  const shares = sharesOn(listing, date);
  const ticks = 10 ** listing.decimals;
  const priceOf = (level = 0) =>
    Math.round(((listing.firstPrice * Math.exp(level)) / shares) * ticks) / ticks;
  const close = priceOf(path.at(-1));
  const { business } = listing;
  return {
    date,
    open: priceOf(path[0]),
    high: priceOf(Math.max(...path)),
    low: priceOf(Math.min(...path)),
    close,
    adjustedClose: close,
    volume: business && Math.round(volumeOf(business, dayNumber, path, hours) * shares),
    unfinished: hours < HOURS_PER_DAY,
  };
}

function adjusted(bar: Bar, factor: number): Bar {
  return {
    date: bar.date,
    open: bar.open / factor,
    high: bar.high / factor,
    low: bar.low / factor,
    close: bar.close / factor,
    adjustedClose: bar.close / factor,
    volume: bar.volume === null ? null : bar.volume * factor,
    unfinished: bar.unfinished,
  };
}

export function createTape(listing: Listing): Tape {
  const finishedBar = dayByDay<Bar>((dayNumber) => barAfter(listing, dayNumber, HOURS_PER_DAY));
  const barAt = (now: Instant) => {
    const today = dayNumberAt(now);
    return barAfter(listing, today, (now - instantAt(today)) / HOUR_MS);
  };
  const unsplitClose = (dayNumber: number) => {
    const { close, date } = finishedBar(dayNumber);
    return close * sharesOn(listing, date);
  };

  /** The finished bars, which stay the same all day. */
  let past: { today: number; bars: Bar[] } | undefined;

  return {
    unsplitClose,
    history(now) {
      const today = dayNumberAt(now);
      const date = dateOf(today);
      const splits = listing.splits.filter((split) => split.date <= date);
      const adjust = (bar: Bar) => adjusted(bar, asTradedFactor(splits, bar.date));
      if (past?.today !== today)
        past = { today, bars: Array.from({ length: today }, (_, day) => adjust(finishedBar(day))) };
      const bars = today < 0 ? [] : [...past.bars, adjust(barAt(now))];
      return { instrument: listing.instrument, bars, splits, dividends: [] };
    },
    quote(now) {
      const today = dayNumberAt(now);
      if (today < 0) return null;
      const { open, high, low, close, volume, date } = barAt(now);
      const previousClose = today > 0 ? unsplitClose(today - 1) / sharesOn(listing, date) : null;
      return { price: close, previousClose, at: now, open, high, low, volume };
    },
  };
}
