import { ExpectedError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { fewAtOnce } from '../market/few-at-once.ts';

/** Few enough that a pasted list does not earn a vendor's rate limit at once. */
const AT_ONCE = 6;
/** No look-up starts later than this, so that the answer comes before a proxy gives up on it. */
const PATIENCE_MS = 30 * SECOND_MS;

export interface RefusedSymbol {
  symbol: string;
  message: string;
}

async function lookUp(market: MarketData, symbol: string): Promise<Instrument | RefusedSymbol> {
  try {
    const history = await market.history(symbol);
    return history?.value.instrument ?? { symbol, message: 'No source knows this symbol.' };
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return { symbol, message: error.message };
  }
}

/** Each symbol's instrument, or why there is none, in the order given. */
export function lookUpSymbols(
  market: MarketData,
  symbols: readonly string[],
): Promise<(Instrument | RefusedSymbol)[]> {
  const message = 'The source was too slow to reach this symbol. Add it again.';
  const until = Date.now() + PATIENCE_MS;
  const inTime = async (symbol: string) =>
    Date.now() < until ? lookUp(market, symbol) : { symbol, message };
  return fewAtOnce(symbols, inTime, AT_ONCE);
}
