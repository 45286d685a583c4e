import { countBefore } from '../lists/count-before.ts';
import { sessionOf } from '../market/sessions.ts';
import { MONDAY, weekdayOf, type Day } from '../time/day.ts';
import { DAY_MS, type Instant } from '../time/instant.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import type { Timed } from './actions.ts';

/** Makes a finder of the latest headline in the day before a trade, or since Friday for a Monday's. */
export function headlineFinder() {
  const openings = new Map<string, Instant>();
  // A trade with no time may have been made at the open.
  function openingOf({ instrument }: TradedMarket, day: Day): Instant {
    const key = `${instrument.symbol} ${day}`;
    const opensAt = openings.get(key) ?? sessionOf(instrument, day).opensAt;
    openings.set(key, opensAt);
    return opensAt;
  }
  return (market: TradedMarket, { tradeDate, executedAt }: Timed): string | null => {
    const { headlines } = market;
    if (headlines.length === 0) return null;
    const at = executedAt ?? openingOf(market, tradeDate);
    const latest = headlines[countBefore(headlines, ({ publishedAt }) => publishedAt >= at) - 1];
    const days = weekdayOf(tradeDate) === MONDAY ? 3 : 1;
    return latest && at - latest.publishedAt <= days * DAY_MS ? latest.title : null;
  };
}
