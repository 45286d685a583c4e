import type { Execution, StatedSplit } from '../trades/trade.ts';

export const COLUMN_ROLES = [
  'DATE',
  'TIME',
  'SYMBOL',
  'ISIN',
  'NAME',
  'SIDE',
  'QUANTITY',
  'PRICE',
  'AMOUNT',
  'CURRENCY',
  'FEE',
  'ACCOUNT',
  'NOTE',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const DATE_ORDERS = ['DAY_FIRST', 'MONTH_FIRST', 'YEAR_FIRST'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** Columns count from 0. Only FEE can have several. */
export interface ColumnChoice {
  role: ColumnRole;
  column: number;
}

/** What the trader has said about a file. Null leaves it to the file. */
export interface ReadingChoices {
  timeZone: string | null;
  account: string | null;
  currency: string | null;
  dateOrder: DateOrder | null;
  decimalMark: 'POINT' | 'COMMA' | null;
  sheet: string | null;
  columns: ColumnChoice[] | null;
}

/** What a file leaves open, and the choice that settles it. */
export interface Question {
  about: 'COLUMNS' | 'DATE_ORDER' | 'DECIMAL_MARK' | 'CURRENCY' | 'SHEET';
  /** Names the line, the value and the fix. */
  message: string;
}

export interface FileTrade extends Execution {
  line: number;
  account: string;
  note: string | null;
  /** The same for this execution in any export of its account, however that was saved; unique within the file. */
  fingerprint: string;
}

export interface SkippedRow {
  line: number;
  reason: string;
}

export interface FileReading {
  /** The broker's name; null for a file that was read by its column names. */
  broker: string | null;
  sheets: string[];
  /** For mapping by hand: the header, the first few rows, and the roles that were given or guessed. */
  headers: string[];
  sampleRows: string[][];
  columns: ColumnChoice[];
  /** The zone in which times that state none were read; null where there were no such times. */
  timeZone: string | null;
  /** While there is one, the three lists below are empty. */
  question: Question | null;
  /** Oldest first, each as `checkedExecution` gives it. */
  trades: FileTrade[];
  splits: StatedSplit[];
  skipped: SkippedRow[];
}
