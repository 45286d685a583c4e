import { Decimal } from 'decimal.js';
import type { Money } from '../money/money.ts';

// How figures are written in prompts and templates, so that both engines quote them alike.

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format costs far more than using one, and a prompt has dozens of figures. */
function written(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat('en-US', options);
  formats.set(key, format);
  return format.format(value);
}

/** Two decimals; below 1, four significant digits, so that a cheap coin is not 0.00. */
export function roundPrice(price: number): Decimal {
  const exact = new Decimal(price);
  return Math.abs(price) >= 1 ? exact.toDecimalPlaces(2) : exact.toSignificantDigits(4);
}

/** `1,204.5` */
export function formatNumber(value: number, decimals = 2): string {
  return written(value, {
    maximumFractionDigits: decimals,
    signDisplay: 'negative',
  });
}

/** The word alone. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

/** `1 call`, `1,166 calls` */
export function counted(count: number, one: string, many?: string): string {
  return `${formatNumber(count)} ${plural(count, one, many)}`;
}

/** `379.80 USD`, or `95.36B USD` from a million up. */
export function formatMoney(amount: number, currency: string): string {
  const rounded = roundPrice(amount).toNumber();
  const options: Intl.NumberFormatOptions =
    Math.abs(amount) >= 1e6
      ? { notation: 'compact', maximumFractionDigits: 2 }
      : { minimumFractionDigits: 2, maximumFractionDigits: 12 };
  return `${written(rounded, options)} ${currency}`;
}

export const moneyText = ({ amount, currency }: Money) => formatMoney(Number(amount), currency);

/** A level: 0.2437 is `24.37%`. */
export function formatPercent(fraction: number, decimals = 2): string {
  return `${formatNumber(fraction * 100, decimals)}%`;
}

/** A move, always signed: `+24.37%` or `-16.97%`. */
export function formatChange(fraction: number): string {
  return written(fraction, {
    style: 'percent',
    minimumFractionDigits: 2,
    signDisplay: 'exceptZero',
  });
}

const ALL = new Intl.ListFormat('en-GB');
const ANY = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** `a, b and c` */
export const listed = (items: readonly string[]) => ALL.format(items);

/** `a, b or c` */
export const either = (items: readonly string[]) => ANY.format(items);
