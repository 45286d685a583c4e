import type { AmountFragment } from '../../api/generated.ts';

// An account's amounts are in USD. Whole cents add up exactly, where fractions of a dollar do not.
const centsOf = ({ amount }: AmountFragment) => Math.round(Number(amount) * 100);
const usdOf = (cents: number): AmountFragment => ({ amount: `${cents / 100}`, currency: 'USD' });

export const totalOf = (amounts: AmountFragment[]) =>
  usdOf(amounts.reduce((sum, amount) => sum + centsOf(amount), 0));

export const gainOf = (from: AmountFragment, to: AmountFragment) =>
  usdOf(centsOf(to) - centsOf(from));

/** Null where either is unknown, or the whole is nothing. */
export const shareOf = (part?: AmountFragment | null, whole?: AmountFragment | null) =>
  part && whole && centsOf(whole) > 0 ? centsOf(part) / centsOf(whole) : null;

export const returnOf = (from?: AmountFragment | null, to?: AmountFragment | null) =>
  from && to ? shareOf(gainOf(from, to), from) : null;
