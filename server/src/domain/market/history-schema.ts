import { z } from 'zod';
import { INSTRUMENT_TYPES } from './instrument.ts';

/** Checks a `PriceHistory` that was stored as JSON. */
export const historySchema = z.object({
  instrument: z.object({
    symbol: z.string(),
    name: z.string(),
    aliases: z.array(z.string()),
    type: z.enum(INSTRUMENT_TYPES),
    currency: z.string(),
    timeZone: z.string(),
    sector: z.string().nullable(),
  }),
  bars: z.array(
    z.object({
      date: z.string(),
      open: z.number(),
      high: z.number(),
      low: z.number(),
      close: z.number(),
      adjustedClose: z.number(),
      volume: z.number().nullable(),
      unfinished: z.boolean(),
    }),
  ),
  splits: z.array(z.object({ date: z.string(), ratio: z.number() })),
  dividends: z.array(z.object({ date: z.string(), amount: z.number() })),
});
