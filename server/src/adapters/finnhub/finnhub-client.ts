import { z } from 'zod';
import { isUsListing } from '../../domain/market/us-listing.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { vendorHttp, type Dialect } from '../vendor/vendor-http.ts';

const errorReply = z.object({ error: z.string() });

const DIALECT = {
  key: { header: 'X-Finnhub-Token' },
  failureOf: (status, body) =>
    status === 200 && errorReply.safeParse(body).success ? { kind: 'OUTAGE' } : null,
} satisfies Dialect;

/** A 403 is taken for an endpoint that the plan lacks. */
export const finnhub = vendorHttp(DIALECT);

/** For an endpoint of every plan, where a 403 concerns one symbol and must not rest the others. */
export const finnhubForSymbol = vendorHttp({
  ...DIALECT,
  failureOf: (status, body) =>
    status === 403
      ? { kind: 'REQUEST', reason: 'the plan of this key does not include that symbol (HTTP 403)' }
      : DIALECT.failureOf(status, body),
});

/** Null unless it is surely the same listing: Finnhub names no currency with a price. */
export function finnhubSymbol(instrument: Instrument): string | null {
  return isUsListing(instrument) ? instrument.symbol.replace('-', '.') : null;
}
