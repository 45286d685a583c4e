import type { Candle, MinuteResolution } from '../../domain/market/candles.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { quotingUnitOf, toMajorUnits } from '../../domain/money/minor-units.ts';
import type { TimeWindow } from '../../domain/news/article.ts';
import { VendorError } from '../../domain/sources/vendor-error.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import { chartReply, denoised } from './chart-reply.ts';
import { nullIfNothingFound, type YahooClient } from './yahoo-client.ts';

/** Yahoo's name for each, and how many days back it goes. */
const INTERVALS = {
  '1': ['1m', 8],
  '5': ['5m', 60],
  '15': ['15m', 60],
  '30': ['30m', 60],
  '60': ['60m', 730],
} as const;

export async function minuteCandles(
  client: YahooClient,
  instrument: Instrument,
  { resolution, from, to }: TimeWindow & { resolution: MinuteResolution },
  signal: AbortSignal,
): Promise<Candle[] | null> {
  const [interval, reachDays] = INTERVALS[resolution];
  const now = Date.now();
  if (now - from > reachDays * DAY_MS) {
    const reason = `its ${resolution}-minute candles go back only ${reachDays - 1} days`;
    throw new VendorError('YAHOO', { kind: 'REQUEST', reason });
  }
  const range = {
    period1: Math.floor(from / SECOND_MS),
    period2: Math.ceil(Math.min(to, now) / SECOND_MS),
  };
  const reply = await client
    .open(chartReply, signal, (yahoo, options) =>
      yahoo.chart(
        normalizeSymbol(instrument.symbol),
        { ...range, interval, includePrePost: false, return: 'object' },
        options,
      ),
    )
    .catch(nullIfNothingFound);
  const [rows] = reply?.indicators.quote ?? [];
  const unit = quotingUnitOf(reply?.meta.currency ?? '', instrument.type);
  if (!reply || !rows || unit.currency !== instrument.currency) return null;
  const candles = reply.timestamp.flatMap((at, index) => {
    const [open, high, low, close] = [rows.open, rows.high, rows.low, rows.close].map((all) =>
      toMajorUnits(denoised(all[index]) ?? 0, unit),
    );
    if (!open || !high || !low || !close) return [];
    return [{ at, open, high, low, close, volume: rows.volume[index] ?? null }];
  });
  // The last trade can follow as a row of its own, inside the period of the one before.
  const [before, last] = [candles.at(-2), candles.at(-1)];
  if (before && last && last.at - before.at < Number(resolution) * MINUTE_MS) {
    const [high, low] = [Math.max(before.high, last.high), Math.min(before.low, last.low)];
    candles.splice(-2, 2, { ...before, high, low, close: last.close });
  }
  return candles.length > 0 ? candles : null;
}
