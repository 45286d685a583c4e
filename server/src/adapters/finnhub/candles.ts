import { z } from 'zod';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { MarketVendor } from '../../ports/market-vendor.ts';
import { finnhub } from './finnhub-client.ts';

const series = z.array(z.number().nullable());

const reply = z.discriminatedUnion('s', [
  z.object({ s: z.literal('no_data') }),
  z
    .object({
      s: z.literal('ok'),
      t: z.array(z.number()),
      o: series,
      h: series,
      l: series,
      c: series,
      v: series.default([]),
    })
    .refine(({ t, o, h, l, c }) => [o, h, l, c].every(({ length }) => length === t.length)),
]);

/** Yahoo numbers a coin whose ticker is taken, as in `UNI7083-USD`, and no exchange knows that. */
const PAIR = /^([A-Z]+)-([A-Z]{3})$/;

/** Binance's trades. A free key gets a 403. */
export const finnhubCandles: MarketVendor['candles'] = (instrument, resolution, window) => {
  const [, coin, quoted] = PAIR.exec(instrument.symbol) ?? [];
  if (instrument.type !== 'CRYPTO' || !coin || !quoted) return null;
  const currency = quoted === 'USD' ? 'USDT' : quoted;
  const query = {
    symbol: `BINANCE:${coin}${currency}`,
    resolution,
    from: Math.floor(window.from / SECOND_MS),
    to: Math.floor(Math.min(window.to, Date.now()) / SECOND_MS),
  };
  return async (access) => {
    const got = await finnhub(access, { path: '/api/v1/crypto/candle', query, reply });
    if (got.s === 'no_data') return null;
    const candles = got.t.flatMap((seconds, index) => {
      const [open, high, low, close] = [got.o, got.h, got.l, got.c].map((all) => all[index]);
      if (!open || !high || !low || !close) return [];
      return [{ at: seconds * SECOND_MS, open, high, low, close, volume: got.v[index] ?? null }];
    });
    return candles.length > 0 ? { candles, currency } : null;
  };
};
