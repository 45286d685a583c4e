import { Decimal } from 'decimal.js';

export interface TokenCounts {
  input: number;
  output: number;
  /** The part of `input` that the vendor had cached. */
  cachedInput?: number;
}

export interface Price {
  /** Where it came from, for people. */
  basis: string;
  /** A decimal, in USD. */
  costOf(tokens: TokenCounts): string;
}

const MILLION = 1_000_000;

/** From rates in USD for a million tokens. */
export function flatPrice(basis: string, rates: { input: string; output: string }): Price {
  return {
    basis,
    costOf: ({ input, output }) =>
      Decimal.mul(rates.input, input)
        .plus(Decimal.mul(rates.output, output))
        .div(MILLION)
        .toFixed(),
  };
}
