import { VENDORS } from '../../domain/sources/vendors.ts';
import { addDays, dayOf } from '../../domain/time/day.ts';
import type { VendorAdapter } from '../vendor/vendor-adapter.ts';
import { createYahooSource } from './yahoo-source.ts';

/** Its other requests are those of the live `MarketSource`. */
export const adapter: VendorAdapter = {
  /** Bars are what no other source can stand in for. */
  probe: ({ origin, signal }) =>
    createYahooSource({ baseUrl: origin === VENDORS.YAHOO.origin ? null : origin }).history(
      'SPY',
      signal,
      addDays(dayOf(Date.now(), 'UTC'), -14),
    ),
};
