import type { DateOrder } from '../tables/date-spellings.ts';
import type { DecimalMark } from '../tables/number-spellings.ts';
import type { Row } from './row.ts';
import type { Cell } from './sheet.ts';

const FIELDS = [
  'DATE',
  'TIME',
  'ISIN',
  'SYMBOL',
  'SIDE',
  'QUANTITY',
  'PRICE',
  'AMOUNT',
  'CURRENCY',
  'FEE_CURRENCY',
  'AMOUNT_CURRENCY',
  'RATE',
  'ACCOUNT',
  'ACCOUNT_NUMBER',
  'NAME',
  'NOTE',
  'STATUS',
  // Stock, option, bond and so on.
  'ASSET',
  // Whether the trade opens or closes.
  'EFFECT',
  // Long or short, beside a side that says buy or sell.
  'STANCE',
  // Trade, dividend and so on, where the side has a column of its own.
  'KIND',
  // Order or execution, where a file lists both.
  'LEVEL',
  // Joins a trade to the rows that hold its fees.
  'ORDER_ID',
  // Free text that only a format's `restate` reads.
  'DETAILS',
] as const;
export type Field = (typeof FIELDS)[number];

export type Restated = Partial<Record<Field, Cell>>;

/** Headings are written as `Heading.key`, with spaces between alternatives, best first. */
export interface Format {
  broker: string | null;
  /** A header must have one alternative of each. */
  signature: string[];
  columns: Partial<Record<Field, string>>;
  /** Matches the key of each column of fees. */
  fees?: RegExp;
  /** The sign with which a cost is written. Without it, the sign that most fees have. */
  costSign?: 1 | -1;
  /** Matches the side of a row that holds a fee of the trade with its `ORDER_ID`. */
  feeRows?: RegExp;
  /** Another section of the statement, which holds the fees. */
  feeSection?: Format;
  /** `RATE` is known to be the price's currency for one of the account's, in pence or in pounds. */
  rateIn?: 'QUOTED_UNITS' | 'MAJOR_UNITS';
  /** How the table ends in a statement: at the next title, or with its rows marked `Data`. */
  section?: 'TITLED' | 'MARKED';
  /** Only the first of these values of `LEVEL` that the file has is read. */
  levels?: string[];
  timeZone?: string;
  currency?: string;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
  order?: 'OLDEST_FIRST' | 'NEWEST_FIRST';
  /** A plain sell is never a short: the broker marks them, or allows none. */
  marksShorts?: true;
  /** Every row was a stored trade, so its security and account are taken as they stand. */
  verbatim?: true;
  /** Puts what is peculiar to the broker in the terms of any other file. */
  restate?(row: Row): Restated;
}

/** A format that is known by its signature. The manual's table is written from these. */
export interface BrokerFormat extends Format {
  broker: string;
  /** What the broker calls the export. */
  report: string;
  /** What a trader should know of how it is read. */
  note?: string;
}

/** With their headings, in the order in which they take their columns. */
export function fieldsOf({ columns }: Format): [Field, string][] {
  return FIELDS.flatMap((field) => (columns[field] ? [[field, columns[field]]] : []));
}

export const AMERICAN = {
  timeZone: 'America/New_York',
  currency: 'USD',
  dateOrder: 'MONTH_FIRST',
  decimalMark: '.',
  order: 'NEWEST_FIRST',
} satisfies Partial<Format>;
