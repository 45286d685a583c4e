import { VENDORS } from '../../domain/sources/vendors.ts';
import { addDays, dayOf } from '../../domain/time/day.ts';
import type { Probe } from '../../ports/vendor-access.ts';
import { createYahooSource } from './yahoo-source.ts';

/** Bars are what no other source can stand in for. */
export const probeYahoo: Probe = ({ origin, signal }) =>
  createYahooSource({ baseUrl: origin === VENDORS.YAHOO.origin ? null : origin }).history(
    'SPY',
    signal,
    addDays(dayOf(Date.now(), 'UTC'), -14),
  );
