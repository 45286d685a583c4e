import type { Money } from '../money/money.ts';

/** Rows that share their keys. Figures are decimals in text, and null where none is known. */
export interface Group {
  id: string;
  keys: Partial<Record<string, string | null>>;
  measures: Partial<Record<string, string | null>>;
  /** Of trades, one sum for each currency in which they were charged. */
  fees?: Money[];
}
