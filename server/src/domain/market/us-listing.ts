import type { Instrument } from './instrument.ts';

/** A root with at most a share class. Preferred shares, warrants and units differ by vendor. */
const PLAIN_SYMBOL = /^[A-Z]{1,5}(-[ABC])?$/;

/** A US share or fund whose symbol means the same at every vendor, priced in dollars. */
export function isUsListing({ symbol, type, currency }: Instrument): boolean {
  return (type === 'EQUITY' || type === 'FUND') && currency === 'USD' && PLAIN_SYMBOL.test(symbol);
}
