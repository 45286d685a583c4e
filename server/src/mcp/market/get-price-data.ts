import { z } from 'zod';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import { lastBarQuote } from '../../domain/market/market-time.ts';
import { barsOnBasisOf, type Bar } from '../../domain/market/price-history.ts';
import { PRICE_Z_THRESHOLD } from '../../domain/moves/detectors.ts';
import { priceBand } from '../../domain/moves/statistics.ts';
import { barsIn, timeframeOf } from '../../domain/time/timeframe.ts';
import { requireSourcedHistory } from '../../services/runs/check-symbols.ts';
import { shortText, tickerInput } from '../inputs.ts';
import {
  figure,
  figureOrNull,
  listOf,
  ORIGIN,
  perCent,
  priceOriginOf,
  text,
  tidy,
} from '../outputs.ts';
import { defineTool, READS_MARKET } from '../tool.ts';
import { OHLCV, ohlcvOf } from './ohlcv.ts';

/** Ten years of trading days, which is already more than a model reads. */
const MOST_BARS = 2600;

const changeSince = (earlier: Bar | undefined, last: Bar) =>
  earlier ? perCent(last.close / earlier.close - 1) : null;

export const getPriceData = defineTool({
  name: 'get_price_data',
  title: 'Prices and their z-score',
  description:
    "Daily prices of a stock, fund, index or coin, with the latest day's change and whether the latest close is unusual among the last 20. To find a move's cause, use explain_move.",
  annotations: READS_MARKET,
  scope: 'READ',
  input: {
    ticker: tickerInput,
    timeframe: shortText
      .default('5d')
      .describe(
        'How far back from the latest bar, such as 5d, 30d, 2wk, 1mo, 1y, ytd or max. Days are trading days.',
      ),
  },
  output: {
    ticker: text('As its source spells it.'),
    timeframe: text('As it was asked for.'),
    prices: listOf('Daily bars, oldest first, adjusted for splits and not for dividends.', {
      date: text('The trading day, as YYYY-MM-DD.'),
      ...OHLCV,
    }),
    anomaly: z
      .object({
        zscore: figureOrNull('(latest close − mean) / std. Null when the closes are all equal.'),
        mean: figureOrNull('Of those closes.'),
        std: figureOrNull('Their sample standard deviation.'),
        is_anomaly: z.boolean().nullable().describe(`The z-score is beyond ±${PRICE_Z_THRESHOLD}.`),
      })
      .describe(
        'Over the last 20 closes, the latest included, whatever the timeframe. All null with fewer.',
      ),
    latest_price: figure('The latest close or, in an open session, the price so far.'),
    change_pct: figureOrNull('In per cent, since the close before the latest bar.'),
    period_change_pct: figureOrNull(
      'In per cent, since the close before the first of `prices`. Null where there is none.',
    ),
    latest_trading_day: text('The day of the latest bar.'),
    currency: text('Of the prices, in ISO 4217.'),
    ...ORIGIN,
  },
  async answer({ ticker, timeframe }, { desk }) {
    const span = timeframeOf(timeframe);
    const history = await requireSourcedHistory(desk.market, ticker);
    const { instrument, splits } = history.value;
    const { symbol, currency } = instrument;
    const now = desk.clock.now();
    const quote = lastBarQuote(history.value, Math.min(history.fetchedAt, now));
    const bars = barsOnBasisOf(history.value.bars, splits, history.value.bars.at(-1)?.date ?? '');
    const last = bars.at(-1);
    if (!last || !quote) throw new NotFoundError(`${symbol} has no prices up to market time.`);
    const asked = barsIn(bars, span);
    const shown = asked.slice(-MOST_BARS);
    const band = priceBand(bars);
    return {
      ticker: symbol,
      timeframe,
      prices: shown.map((bar) => ({ date: bar.date, ...ohlcvOf(bar) })),
      anomaly: {
        zscore: tidy(band?.zScore ?? null),
        mean: tidy(band?.mean ?? null),
        std: tidy(band?.deviation ?? null),
        is_anomaly: band && Math.abs(band.zScore ?? 0) > PRICE_Z_THRESHOLD,
      },
      latest_price: tidy(last.close),
      change_pct: changeSince(bars.at(-2), last),
      period_change_pct: changeSince(bars.at(-shown.length - 1), last),
      latest_trading_day: last.date,
      currency,
      ...priceOriginOf(
        history,
        { symbol, at: quote.at, now },
        last.unfinished && 'The latest session is still open.',
        !band && `There are only ${bars.length} closes, and a z-score takes 20.`,
        shown.length < asked.length && `Only the last ${MOST_BARS} bars are given.`,
      ),
    };
  },
});
