import type { Instrument } from './instrument.ts';

/** A root with at most a share class. Preferred shares, warrants and units differ by vendor. */
const PLAIN_SYMBOL = /^[A-Z]{1,5}(-[ABC])?$/;

/** A US share or fund whose symbol means the same at every vendor, priced in dollars. */
export function isUsListing({ symbol, type, currency }: Instrument): boolean {
  return (type === 'EQUITY' || type === 'FUND') && currency === 'USD' && PLAIN_SYMBOL.test(symbol);
}

/** What the spelling alone says of a US listing or a coin, for when no source can be asked. */
export function instrumentBySpelling(symbol: string): Instrument | null {
  const common = { symbol, name: symbol, aliases: [], currency: 'USD', sector: null };
  if (PLAIN_SYMBOL.test(symbol)) return { ...common, type: 'EQUITY', timeZone: 'America/New_York' };
  return /^[A-Z0-9]+-USD$/.test(symbol) ? { ...common, type: 'CRYPTO', timeZone: 'UTC' } : null;
}
