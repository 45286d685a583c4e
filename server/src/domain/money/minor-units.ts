import type { InstrumentType } from '../market/instrument.ts';

/** Codes under which exchanges quote a fraction of a currency. Case matters: `GBP` is pounds. */
const MINOR_UNITS = new Map([
  ['GBp', { currency: 'GBP', perMajor: 100 }],
  ['GBX', { currency: 'GBP', perMajor: 100 }],
  ['ZAC', { currency: 'ZAR', perMajor: 100 }],
  ['ILA', { currency: 'ILS', perMajor: 100 }],
  ['USX', { currency: 'USD', perMajor: 100 }],
  ['KWF', { currency: 'KWD', perMajor: 1000 }],
]);

export interface QuotingUnit {
  /** ISO 4217. */
  currency: string;
  /** Quoted units in one major unit: 100 for pence, 1 for pounds. */
  perMajor: number;
}

/** An index is in points, whatever unit its members are quoted in. */
export function quotingUnitOf(code: string, type: InstrumentType): QuotingUnit {
  const upper = code.toUpperCase();
  const minor = MINOR_UNITS.get(code) ?? MINOR_UNITS.get(upper);
  return minor && type !== 'INDEX' ? minor : { currency: minor?.currency ?? upper, perMajor: 1 };
}

/** A double holds 15 digits exactly; what a product or a quotient leaves beyond them is noise. */
export function withoutNoise(value: number): number {
  return Number(value.toPrecision(15));
}

export function toMajorUnits(quoted: number, { perMajor }: QuotingUnit): number {
  return perMajor === 1 ? quoted : withoutNoise(quoted / perMajor);
}
