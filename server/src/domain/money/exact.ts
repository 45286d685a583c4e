import { Decimal } from 'decimal.js';

/** Twenty digits, the default, would round the sum of a large amount and a fraction of a coin. */
export const Exact = Decimal.clone({ precision: 60 });

export const ZERO = new Exact(0);
export const SHARE_DECIMALS = 9;

export function sumOf(values: readonly Decimal.Value[]): Decimal {
  return values.reduce<Decimal>((sum, value) => sum.plus(value), ZERO);
}

export function toCents(amount: Decimal.Value): Decimal {
  return new Exact(amount).toDecimalPlaces(2);
}

/** Four decimals; below 1, eight significant digits, so that a cheap coin keeps its price. */
export function toPrice(price: Decimal.Value): Decimal {
  const exact = new Exact(price);
  return exact.gte(1) ? exact.toDecimalPlaces(4) : exact.toSignificantDigits(8);
}

/** The most shares that the amount pays for. */
export function sharesFor(amount: Decimal.Value, price: Decimal.Value): Decimal {
  return Exact.div(amount, price).toDecimalPlaces(SHARE_DECIMALS, Decimal.ROUND_DOWN);
}

/** To the nearest, so that three shares after a 1-for-3 split are one. */
export function sharesAfterSplit(shares: Decimal.Value, ratio: Decimal.Value): Decimal {
  return Exact.mul(shares, ratio).toDecimalPlaces(SHARE_DECIMALS);
}

/** `1,204.5`, with every digit. */
export function writeExact(value: Decimal.Value, leastDecimals = 0): string {
  const exact = new Exact(value);
  const text = exact.toFixed(Math.max(exact.decimalPlaces(), leastDecimals));
  return text.replace(/\d+/, (whole) => BigInt(whole).toLocaleString('en-US'));
}

/** `10,000.00 USD`, with every digit. */
export function writeMoney(amount: Decimal.Value, currency: string): string {
  return `${writeExact(amount, 2)} ${currency}`;
}
