import type { Instrument } from '../market/instrument.ts';
import type { Bar, Split } from '../market/price-history.ts';
import type { Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { Execution } from './trade.ts';

interface TradedHeadline {
  title: string;
  publishedAt: Instant;
}

/** What the market said of one symbol, around the time in which a trader traded it. */
export interface TradedMarket {
  instrument: Instrument;
  splits: Split[];
  /** Oldest first and adjusted for `splits`, from `DAYS_BEFORE` the first trade on. */
  bars: Bar[];
  /** Oldest first: those that report an event at the company, shortly before a trade. */
  headlines: TradedHeadline[];
}

/** Enough to know what an ordinary day was like at the first trade. */
export const DAYS_BEFORE = 120;

/** A broker's symbol in another currency is another listing, or another company altogether. */
export function marketOf(
  markets: ReadonlyMap<string, TradedMarket>,
  { symbol, price }: Pick<Execution, 'symbol' | 'price'>,
): TradedMarket | null {
  const market = symbol === null ? undefined : markets.get(symbol);
  return market?.instrument.currency === price.currency ? market : null;
}

/** Without the prices of later days. */
export function marketsUpTo(
  markets: ReadonlyMap<string, TradedMarket>,
  day: Day,
): Map<string, TradedMarket> {
  return new Map(
    [...markets].map(([symbol, market]) => [
      symbol,
      { ...market, bars: market.bars.filter(({ date }) => date <= day) },
    ]),
  );
}
