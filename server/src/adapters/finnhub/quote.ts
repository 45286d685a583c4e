import { z } from 'zod';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { MarketVendor } from '../../ports/market-vendor.ts';
import { finnhubForSymbol, finnhubSymbol } from './finnhub-client.ts';

/** Zero is how Finnhub writes what it lacks. */
const known = z.number().positive().nullable().catch(null);

const reply = z.object({
  c: z.number().nullable(),
  o: known,
  h: known,
  l: known,
  pc: known,
  t: known,
});

export const finnhubQuote: MarketVendor['quote'] = (instrument) => {
  const symbol = finnhubSymbol(instrument);
  if (symbol === null) return null;
  return async (access) => {
    const request = { path: '/api/v1/quote', query: { symbol }, reply };
    const { c: price, o: open, h: high, l: low, pc, t } = await finnhubForSymbol(access, request);
    if (price === null || price <= 0 || t === null) return null;
    return { price, previousClose: pc, at: t * SECOND_MS, open, high, low, volume: null };
  };
};
