import { z } from 'zod';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { Quote } from '../../domain/market/price-history.ts';
import { quotingUnitOf, toMajorUnits } from '../../domain/money/minor-units.ts';
import { figure, instant, listOf } from './reply-fields.ts';

/** A delisted symbol can come as a stub with no price or currency, which drops out here. */
export const quotesReply = listOf(
  z.object({
    symbol: z.string(),
    currency: z.string(),
    regularMarketPrice: z.number().positive(),
    regularMarketPreviousClose: figure,
    regularMarketOpen: figure,
    regularMarketDayHigh: figure,
    regularMarketDayLow: figure,
    regularMarketVolume: figure,
    regularMarketTime: instant,
  }),
);

export function quoteOf(quotes: z.infer<typeof quotesReply>, instrument: Instrument): Quote | null {
  const quote = quotes.find(({ symbol }) => symbol === instrument.symbol);
  if (!quote) return null;
  const unit = quotingUnitOf(quote.currency, instrument.type);
  if (unit.currency !== instrument.currency) return null;
  const major = (price: number | null) => (price ? toMajorUnits(price, unit) : null);
  return {
    price: toMajorUnits(quote.regularMarketPrice, unit),
    previousClose: major(quote.regularMarketPreviousClose),
    open: major(quote.regularMarketOpen),
    high: major(quote.regularMarketDayHigh),
    low: major(quote.regularMarketDayLow),
    volume: quote.regularMarketVolume,
    at: quote.regularMarketTime,
  };
}
