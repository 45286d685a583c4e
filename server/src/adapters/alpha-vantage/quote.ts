import { z } from 'zod';
import { sessionOf } from '../../domain/market/sessions.ts';
import { symbolIn } from '../../domain/market/symbols.ts';
import { isUsListing } from '../../domain/market/us-listing.ts';
import type { MarketVendor } from '../../ports/market-vendor.ts';
import { alphaVantage } from './alpha-vantage-client.ts';

const figure = z.string().transform(Number).pipe(z.number().positive()).nullable().catch(null);

const reply = z.object({
  'Global Quote': z.union([
    z.strictObject({}).transform(() => null),
    z.object({
      '01. symbol': z.string(),
      '02. open': figure,
      '03. high': figure,
      '04. low': figure,
      '05. price': figure,
      '06. volume': figure,
      '07. latest trading day': z.iso.date(),
      '08. previous close': figure,
    }),
  ]),
});

/** The reply names no currency, and other exchanges have other suffixes here, so it is US only. */
export const alphaVantageQuote: MarketVendor['quote'] = (instrument) => {
  if (!isUsListing(instrument)) return null;
  const { symbol } = instrument;
  return async (access) => {
    const query = { function: 'GLOBAL_QUOTE', symbol };
    const { 'Global Quote': got } = await alphaVantage(access, { path: '/query', query, reply });
    if (!got?.['05. price'] || symbolIn(got['01. symbol']) !== symbol) return null;
    const { opensAt, closesAt } = sessionOf(instrument, got['07. latest trading day']);
    return {
      price: got['05. price'],
      previousClose: got['08. previous close'],
      // Of a session under way, it is only sure to be no older than the open.
      at: closesAt <= Date.now() ? closesAt : opensAt,
      open: got['02. open'],
      high: got['03. high'],
      low: got['04. low'],
      volume: got['06. volume'],
      endOfDay: true,
    };
  };
};
