import type { Candle, Resolution } from '../domain/market/candles.ts';
import type { Fundamentals } from '../domain/market/fundamentals.ts';
import type { Instrument } from '../domain/market/instrument.ts';
import type { Quote } from '../domain/market/price-history.ts';
import type { TimeWindow } from '../domain/news/article.ts';
import type { VendorId } from '../domain/sources/vendors.ts';
import type { VendorAccess } from './vendor-access.ts';

/**
 * Gives the request for an instrument, or null for one that the vendor does not surely have, so
 * that no quota is spent on it.
 */
type Requests<Value, Details extends unknown[] = []> = (
  instrument: Instrument,
  ...details: Details
) => ((access: VendorAccess) => Promise<Value | null>) | null;

/** What a vendor with a key adds to the market. It describes the present only. */
export interface MarketVendor {
  quote?: Requests<Quote>;
  /** Its quotes are dated by their day alone. */
  endOfDay?: true;
  fundamentals?: Requests<Fundamentals>;
  candles?: Requests<{ candles: Candle[]; currency: string }, [Resolution, TimeWindow]>;
}

export type MarketVendors = Partial<Record<VendorId, MarketVendor>>;
