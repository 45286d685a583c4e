import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { termsOf } from '../../domain/market/symbol-terms.ts';
import { quotingUnitOf, type QuotingUnit } from '../../domain/money/minor-units.ts';

/** What `instruments.csv` says of a symbol. Null is a blank cell, or no row. */
export interface Entry extends Omit<Instrument, 'currency' | 'timeZone'> {
  currency: string | null;
  timeZone: string | null;
}

export interface Listing {
  instrument: Instrument;
  /** What the folder's prices and dividends are in. */
  unit: QuotingUnit;
}

export function unlisted(symbol: string): Entry {
  const blank = { aliases: [], currency: null, timeZone: null, sector: null };
  return { symbol, name: symbol, type: termsOf(symbol).type, ...blank };
}

/** Fills the blanks from the symbol's spelling, and throws where that would be a guess. */
export function listingOf(entry: Entry): Listing {
  const { symbol, type } = entry;
  const usual = termsOf(symbol);
  const timeZone = entry.timeZone ?? (type === 'CRYPTO' ? 'UTC' : usual.timeZone);
  const [code, otherCode] = entry.currency === null ? usual.units : [entry.currency];
  if (timeZone === null || code === undefined) {
    throw new InvalidInputError(
      `The exchange of ${symbol} is not known. Give its currency and timezone in instruments.csv, such as EUR and Europe/Paris.`,
    );
  }
  // An index is in points either way.
  if (otherCode !== undefined && type !== 'INDEX') {
    throw new InvalidInputError(
      `The prices of ${symbol} may be in ${otherCode} or in hundredths of it. In instruments.csv, give ${symbol} the currency ${code} for hundredths, as its exchange quotes them, or else ${otherCode}.`,
    );
  }
  const unit = quotingUnitOf(code, type);
  return { instrument: { ...entry, currency: unit.currency, timeZone }, unit };
}
