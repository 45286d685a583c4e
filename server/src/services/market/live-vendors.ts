import { vendorsFor, type Need, type VendorId } from '../../domain/sources/vendors.ts';
import type { MarketVendor, MarketVendors } from '../../ports/market-vendor.ts';
import type { Sources } from '../sources/sources.ts';
import type { SourceReader } from './source-reader.ts';

export interface Route {
  own: SourceReader;
  /** Whether vendors may be asked too. */
  live: boolean;
}

/** The vendors with a key, and what each can be asked. */
export interface LiveVendors {
  sources: Sources;
  adapters: MarketVendors;
}

/** Stands for the symbol's own source: Yahoo, the folder or the demo market. */
export const OWN: VendorId = 'YAHOO';

/** Who is asked for a need, in order. Without live vendors that is the own source alone. */
export function askedFor(need: Need, live: LiveVendors | null): [VendorId, MarketVendor][] {
  return (live ? vendorsFor(need) : [OWN]).map((vendor) => [vendor, live?.adapters[vendor] ?? {}]);
}
