import { NotFoundError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { findInstrument } from '../market/find-instrument.ts';

export interface InstrumentNeeds {
  market: MarketData;
  real: { live: boolean } | null;
}

/** A vendor's news needs no prices. A folder that cannot be read, though, must not pass for no news. */
export async function knownInstrument(
  { market, real }: InstrumentNeeds,
  text: string,
): Promise<Instrument> {
  const instrument =
    real?.live === false
      ? (await market.history(text))?.value.instrument
      : await findInstrument(market, text);
  if (!instrument) throw new NotFoundError(`No source knows the symbol ${normalizeSymbol(text)}.`);
  return instrument;
}
