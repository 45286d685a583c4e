import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { MarketSource } from '../../ports/market-source.ts';

export const offlineError = (symbol: string) =>
  new UnavailableError(
    `Market data for ${symbol} is unavailable because OFFLINE is set. Unset it to use Yahoo ` +
      'Finance, set MARKET_DATA_DIR to a folder of price files, or try ACME.DEMO.',
  );

const refuse = (asked: Instrument | string) =>
  Promise.reject(offlineError(typeof asked === 'string' ? asked : asked.symbol));

/** Takes Yahoo's place among the vendors, of which one with a stand-in may still answer. */
export const OFFLINE_SOURCE: MarketSource = {
  name: 'No source',
  history: refuse,
  search: refuse,
  fundamentals: refuse,
  minuteCandles: refuse,
  headlines: refuse,
  earningsDates: refuse,
};
