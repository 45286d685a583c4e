import type { FactUnit } from '../../server/src/domain/facts/fact.ts';
import type { Dice } from '../../server/test/simulation/dice.ts';

/** How one figure is dressed: what stands around its digits, and what they are counted in. */
export interface Notation {
  prefix: string;
  suffix: string;
  scale: number;
  grouped: boolean;
}

/** A repeated entry is a more common one. */
const DOLLARS = ['$#', '$#', '$#', '$#', '$#', '# USD', '# USD', 'USD #', 'US$#', '# dollars'];
const OTHER_CURRENCIES = ['€#', '£#', '¥#', '# EUR', 'GBP #', '# euros', '# CAD', 'C$#', '# yen'];
const PER_CENT = ['%', '%', '%', '%', '%', ' %', ' percent', ' per cent'];
const SCALES = [
  { scale: 1e12, names: ['T', ' trillion', 'tn'] },
  { scale: 1e9, names: ['B', 'B', ' billion', ' billion', 'bn', ' bn'] },
  { scale: 1e6, names: ['M', 'M', ' million', ' million', 'm'] },
];
const THOUSANDS = { scale: 1e3, names: ['K', 'k', ' thousand'] };
const UNITS = { scale: 1, names: [''] };
/** Nobody writes a share price in thousands. */
const THOUSANDS_FROM = 10_000;

export function notationFor(unit: FactUnit, size: number, foreign: boolean, dice: Dice): Notation {
  const grouped = dice.pick([true, true, true, false]);
  if (unit === 'NUMBER') return { prefix: '', suffix: '', scale: 1, grouped };
  if (unit !== 'MONEY') return { prefix: '', suffix: dice.pick(PER_CENT), scale: 0.01, grouped };
  const [prefix = '', currency = ''] = dice.pick(foreign ? OTHER_CURRENCIES : DOLLARS).split('#');
  const { scale, names } =
    SCALES.find((large) => size >= large.scale) ??
    (size >= THOUSANDS_FROM ? dice.pick([THOUSANDS, UNITS]) : UNITS);
  return { prefix, suffix: dice.pick(names) + currency, scale, grouped };
}

/** The digits of a size, down to the place of its step. */
export function digitsOf(size: number, step: number, { grouped }: Notation): string {
  const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  const [whole = '', ...fraction] = size.toFixed(decimals).split('.');
  return [grouped ? whole.replace(/\B(?=(\d{3})+$)/g, ',') : whole, ...fraction].join('.');
}
