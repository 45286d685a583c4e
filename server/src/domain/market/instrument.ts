export const INSTRUMENT_TYPES = [
  'EQUITY',
  'FUND',
  'INDEX',
  'CRYPTO',
  'CURRENCY',
  'FUTURE',
] as const;
export type InstrumentType = (typeof INSTRUMENT_TYPES)[number];

export interface Instrument {
  /** Upper case, spelled as Yahoo spells it: `BRK-B`, `M&M.NS`, `^VIX`, `BTC-USD`. */
  symbol: string;
  name: string;
  /** Other names that headlines use, such as Google for Alphabet. */
  aliases: string[];
  type: InstrumentType;
  /** ISO 4217, in major units: a source's pence are already pounds. */
  currency: string;
  /** The exchange's IANA zone, which decides where one trading day ends. */
  timeZone: string;
  sector: string | null;
  /** It was reached incognito, so whatever is looked up for it must stay out of the shared cache. */
  incognito?: boolean;
}

/** A symbol search's answer, which says less than a full lookup does. */
export interface InstrumentMatch {
  symbol: string;
  name: string;
  type: InstrumentType;
  exchange: string | null;
}

/** Whether it is of a kind that an account can hold. */
export function isTradable({ type }: Pick<Instrument, 'type'>): boolean {
  return type === 'EQUITY' || type === 'FUND' || type === 'CRYPTO';
}

/** Simulated data lives only under these symbols. */
export function isSimulated(symbol: string): boolean {
  return symbol.endsWith('.DEMO');
}
