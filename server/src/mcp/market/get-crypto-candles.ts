import { z } from 'zod';
import { nullIfExpected, NotFoundError } from '../../domain/failures/refusals.ts';
import { coinSymbolOf, isInMinutes, periodEnd, RESOLUTIONS } from '../../domain/market/candles.ts';
import { lastBarQuote } from '../../domain/market/market-time.ts';
import { STALE_AFTER_MS } from '../../domain/market/price-history.ts';
import { DAY_MS, type Instant } from '../../domain/time/instant.ts';
import type { Desk } from '../../services/desk.ts';
import { choiceOf, countOf, shortText } from '../inputs.ts';
import { figure, iso, listOf, ORIGIN, priceOriginOf, text, tidy } from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';
import { OHLCV, ohlcvOf } from './ohlcv.ts';
import { requireInstrument } from './require-instrument.ts';

const MAX_DAYS_BACK = 3650;

const SPELLINGS = {
  '1m': '1',
  '5m': '5',
  '15m': '15',
  '30m': '30',
  '60m': '60',
  '1h': '60',
  '1d': 'D',
  '1w': 'W',
  '1wk': 'W',
  '1mo': 'M',
} as const;

/** The last instant that has prices: market time, unless they ended long ago, as a folder's do. */
async function endOf({ market, clock }: Desk, symbol: string): Promise<Instant> {
  const now = clock.now();
  const history = await market.history(symbol).catch(nullIfExpected);
  const last = history && !history.fallback ? lastBarQuote(history.value, now) : null;
  return last && now - last.at > STALE_AFTER_MS ? last.at - 1 : now;
}

export const getCryptoCandles = defineTool({
  name: 'get_crypto_candles',
  title: "A coin's candles",
  description:
    'Candles of a coin, from Finnhub or, without it, from another source. The demo market and a folder of prices have no minutes.',
  annotations: READS_MARKET,
  scope: 'READ',
  input: {
    symbol: shortText.describe('Such as BTC, ETH-EUR or BINANCE:BTCUSDT. Default currency: USD.'),
    resolution: choiceOf(RESOLUTIONS, SPELLINGS)
      .prefault('D')
      .describe('Minutes, or a day, a week or a month.'),
    days_back: countOf(1, MAX_DAYS_BACK)
      .prefault(5)
      .describe(
        'How many days, today included. Prices that ended long ago are counted from their end.',
      ),
  },
  output: {
    symbol: text('As it was asked for, in upper case.'),
    ticker: text('The pair, as the other tools take it, such as BTC-USD.'),
    resolution: z.enum(RESOLUTIONS).describe('As it was asked for.'),
    candle_count: figure('How many are in `candles`.'),
    candles: listOf('Oldest first. The last may be unfinished.', {
      timestamp: text('When its period begins, in ISO 8601.'),
      ...OHLCV,
    }),
    latest_close: figure("The last candle's."),
    currency: text('Of the prices, such as USD or USDT.'),
    ...ORIGIN,
  },
  async answer({ symbol, resolution, days_back }, { desk }) {
    const instrument = await requireInstrument(desk.market, coinSymbolOf(symbol));
    const ticker = instrument.symbol;
    const to = await endOf(desk, ticker);
    const end = isInMinutes(resolution) ? to : Math.ceil(to / DAY_MS) * DAY_MS;
    const from = end - days_back * DAY_MS;
    const answer = await desk.market.candles(instrument, resolution, { from, to });
    const last = answer.value.at(-1);
    if (!last) {
      throw new NotFoundError(
        `${answer.source} has no candles of ${ticker} from ${iso(from)} to ${iso(to)}.`,
      );
    }
    const at = Math.min(periodEnd(last, resolution), to + 1, answer.fetchedAt, desk.clock.now());
    return {
      symbol: symbol.trim().toUpperCase(),
      ticker,
      resolution,
      candle_count: answer.value.length,
      candles: answer.value.map((candle) => ({ timestamp: iso(candle.at), ...ohlcvOf(candle) })),
      latest_close: tidy(last.close),
      currency: answer.currency,
      ...priceOriginOf(answer, { symbol: ticker, at, now: desk.clock.now() }),
    };
  },
});
