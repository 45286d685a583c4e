import { MAX_FILE_MEGABYTES, MAX_FILE_ROWS } from '../../domain/imports/limits.ts';
import type { ColumnRole, ReadingChoices } from '../../domain/imports/reading.ts';
import { writeExact } from '../../domain/money/exact.ts';
import type { ImportRequest } from '../../services/imports/plan-import.ts';
import { MAX_KEY_CHARACTERS } from '../../services/imports/running-imports.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

export const ColumnRoleEnum = describedEnum<ColumnRole>(
  'ColumnRole',
  'What a column of a file holds.',
  {
    DATE: 'The trading day, with or without a time.',
    TIME: 'The time of day.',
    SYMBOL: 'The ticker.',
    ISIN: "The security's ISIN.",
    NAME: "The security's name.",
    SIDE: "Buy, sell or short. Without it, the quantity's sign decides.",
    QUANTITY: 'Shares.',
    PRICE: 'For one share.',
    AMOUNT: 'For all of the shares.',
    CURRENCY: 'Of the price.',
    FEE: 'A charge. Several columns can have this role.',
    ACCOUNT: "The account's name.",
    NOTE: "The trader's own words.",
  },
);

const DateOrderEnum = describedEnum<NonNullable<ReadingChoices['dateOrder']>>(
  'DateOrder',
  'How to read `03/04/25`.',
  {
    DAY_FIRST: '3 April 2025.',
    MONTH_FIRST: 'March 4, 2025.',
    YEAR_FIRST: '25 April 2003.',
  },
);

const DecimalMarkEnum = describedEnum<NonNullable<ReadingChoices['decimalMark']>>(
  'DecimalMark',
  'What comes before the fraction of a number.',
  {
    POINT: 'As in 1,234.50.',
    COMMA: 'As in 1.234,50.',
  },
);

const ColumnInput = builder.inputType('ColumnChoiceInput', {
  description: 'The role of one column.',
  fields: (t) => ({
    role: t.field({ type: ColumnRoleEnum, required: true, description: 'What it holds.' }),
    column: t.int({ required: true, description: "Its place in the preview's `headers`, from 0." }),
  }),
});

export const ImportInput = builder.inputType('TradesImportInput', {
  description: 'A file of trades, and what the file itself leaves open.',
  fields: (t) => ({
    file: t.field({
      type: 'File',
      required: true,
      description: `CSV or XLSX, of at most ${writeExact(MAX_FILE_ROWS)} rows and ${MAX_FILE_MEGABYTES} MB.`,
    }),
    timeZone: t.string({
      description:
        "The IANA zone of times that state none. Default: the broker format's own, else the viewer's.",
    }),
    account: t.string({
      description:
        "The account to put the trades in; they match only within one. Default: the file's own, else one named after its broker.",
    }),
    currency: t.string({
      description:
        'Of prices that state none. GBX is pence. Default: as the file or its format says.',
    }),
    dateOrder: t.field({ type: DateOrderEnum, description: "Default: as the file's dates show." }),
    decimalMark: t.field({
      type: DecimalMarkEnum,
      description: "Default: as the file's numbers show.",
    }),
    sheet: t.string({
      description: "The name of a workbook's sheet. Default: the one with trades.",
    }),
    columns: t.field({
      type: [ColumnInput],
      description: 'Every column to read. Default: by their names.',
    }),
    progressKey: t.string({
      description: `Any text of your own, of at most ${MAX_KEY_CHARACTERS} characters, for \`tradesImportProgress\` and \`tradesImportCancel\`. Default: none.`,
    }),
  }),
});

export function requestOf({
  file,
  progressKey = null,
  timeZone = null,
  account = null,
  currency = null,
  dateOrder = null,
  decimalMark = null,
  sheet = null,
  columns = null,
}: typeof ImportInput.$inferInput): ImportRequest {
  return {
    file,
    progressKey,
    choices: { timeZone, account, currency, dateOrder, decimalMark, sheet, columns },
  };
}
