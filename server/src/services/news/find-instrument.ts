import { NotFoundError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { termsOf } from '../../domain/market/symbol-terms.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import type { MarketData } from '../../ports/market-data.ts';

export interface InstrumentNeeds {
  market: MarketData;
  real: { live: boolean } | null;
}

/** News needs no prices, so while Yahoo's are down the symbol's spelling stands in for the listing. */
export async function findInstrument(
  { market, real }: InstrumentNeeds,
  text: string,
): Promise<Instrument> {
  const symbol = normalizeSymbol(text);
  try {
    const history = await market.recentHistory(symbol);
    if (history) return history.value.instrument;
  } catch (error) {
    if (!(error instanceof UnavailableError) || !real?.live) throw error;
    const { type, timeZone, units } = termsOf(symbol);
    const spelled = { type, timeZone: timeZone ?? 'UTC', currency: units[0] ?? 'USD' };
    return { symbol, name: symbol, aliases: [], sector: null, ...spelled };
  }
  throw new NotFoundError(`No source knows the symbol ${symbol}.`);
}
