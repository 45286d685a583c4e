import { NotFoundError } from '../../domain/failures/refusals.ts';
import { VENDORS } from '../../domain/sources/vendors.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Desk } from '../../services/desk.ts';
import { tickerInput } from '../inputs.ts';
import { figure, figureOrNull, ORIGIN, perCent, priceOriginOf, text, tidy } from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';
import { requireInstrument } from './require-instrument.ts';

const QUOTE = {
  ticker: text('As its source spells it.'),
  change: figureOrNull('Since the previous close; null where that is unknown.'),
  change_pct: figureOrNull('The same, in per cent.'),
  high: figureOrNull("The day's; null where the source gives none."),
  low: figureOrNull("The day's; null where the source gives none."),
  previous_close: figureOrNull('Null where the source gives none.'),
  latest_trading_day: text("The price's day at its exchange, as YYYY-MM-DD."),
  currency: text('Of the prices, in ISO 4217.'),
  ...ORIGIN,
};

/** Every figure comes from the one source that answered. */
async function quoteOf(
  { market, clock }: Desk,
  ticker: string,
  prefer: 'FINNHUB' | 'ALPHA_VANTAGE',
) {
  const instrument = await requireInstrument(market, ticker);
  const { symbol, currency, timeZone } = instrument;
  const answer = await market.quote(instrument, { prefer });
  if (!answer.value) throw new NotFoundError(`No source has a price for ${symbol}.`);
  const { price, previousClose, at, open, high, low, volume, endOfDay } = answer.value;
  const vendor = VENDORS[prefer].name;
  return {
    ticker: symbol,
    price: tidy(price),
    change: previousClose === null ? null : tidy(tidy(price) - tidy(previousClose)),
    change_pct: previousClose ? perCent(price / previousClose - 1) : null,
    open: tidy(open ?? null),
    high: tidy(high ?? null),
    low: tidy(low ?? null),
    volume: volume ?? null,
    previous_close: tidy(previousClose),
    // A session that lasts all day closes at midnight, which is the next day's first instant.
    latest_trading_day: dayOf(at - 1, timeZone),
    currency,
    ...priceOriginOf(
      answer,
      { symbol, at, now: clock.now() },
      answer.source !== vendor && `This is from ${answer.source}, not from ${vendor}.`,
      endOfDay === true && 'This source gives end-of-day prices, not live ones.',
    ),
  };
}

export const getAlphaStockQuote = defineTool({
  name: 'get_alpha_stock_quote',
  title: 'A quote, with volume',
  description:
    "The latest price and the day's volume, from Alpha Vantage or, without it, from another source. Its free quota is small, so prefer get_finnhub_quote for a price alone.",
  annotations: READS_MARKET,
  scope: 'READ',
  input: { ticker: tickerInput },
  output: {
    price: figure('The latest, as it traded.'),
    volume: figureOrNull("The day's; null where the source gives none."),
    ...QUOTE,
  },
  answer: ({ ticker }, { desk }) => quoteOf(desk, ticker, 'ALPHA_VANTAGE'),
});

export const getFinnhubQuote = defineTool({
  name: 'get_finnhub_quote',
  title: 'A quote',
  description:
    "The latest price and the day's range, from Finnhub or, without it, from another source.",
  annotations: READS_MARKET,
  scope: 'READ',
  input: { ticker: tickerInput },
  output: {
    current_price: figure('The latest, as it traded.'),
    open: figureOrNull("The day's; null where the source gives none."),
    timestamp: text('When that price traded, in ISO 8601.'),
    ...QUOTE,
  },
  async answer({ ticker }, { desk }) {
    const quote = await quoteOf(desk, ticker, 'FINNHUB');
    return { ...quote, current_price: quote.price, timestamp: quote.as_of };
  },
});
