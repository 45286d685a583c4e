import type { Instrument } from '../../domain/market/instrument.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { findInstrument } from '../../services/market/find-instrument.ts';
import { unknownSymbol } from '../../services/runs/check-symbols.ts';

export async function requireInstrument(market: MarketData, typed: string): Promise<Instrument> {
  const instrument = await findInstrument(market, typed);
  if (!instrument) throw await unknownSymbol(market, typed);
  return instrument;
}
