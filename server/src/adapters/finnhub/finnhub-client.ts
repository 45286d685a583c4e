import { z } from 'zod';
import { isUsListing } from '../../domain/market/us-listing.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { Probe } from '../../ports/vendor-access.ts';
import { vendorHttp } from '../vendor/vendor-http.ts';

const errorReply = z.object({ error: z.string() });

/** Its statuses mean what they usually do. A 403 is a premium endpoint, or a symbol beyond the plan. */
export const finnhub = vendorHttp({
  key: { header: 'X-Finnhub-Token' },
  failureOf: (status, body) =>
    status === 200 && errorReply.safeParse(body).success ? { kind: 'OUTAGE' } : null,
});

/** Null unless it is surely the same listing: Finnhub names no currency with a price. */
export function finnhubSymbol(instrument: Instrument): string | null {
  return isUsListing(instrument) ? instrument.symbol.replace('-', '.') : null;
}

export const probeFinnhub: Probe = (access) =>
  finnhub(access, {
    path: '/api/v1/quote',
    query: { symbol: 'AAPL' },
    reply: z.object({ c: z.number() }),
  });
