import type { ReadingChoices } from '../../domain/imports/reading.ts';
import { DECISIVE_LEAD, type DecimalMark } from '../tables/number-spellings.ts';
import { activityIn, type Dealing, type OtherKind } from './activities.ts';
import { DateOrders, type DateReading } from './date-orders.ts';
import { currencyIn, figureParts, readingsOf } from './figures.ts';
import type { Field } from './format.ts';
import { headingOf } from './headings.ts';
import { rememberedByText } from './remembered-by-text.ts';
import { usualWidth, type Cell } from './sheet.ts';
import { eachInSlices } from './slices.ts';
import type { Table, TableRow } from './table.ts';

export const FIGURES: readonly Field[] = ['QUANTITY', 'PRICE', 'AMOUNT', 'RATE'];

/** What the whole of a file says about how to read each of its rows. */
export interface Conventions {
  markOf(column: number | undefined): DecimalMark | null;
  /** Several where the order of its parts is open, and none for what is no date. */
  daysOf(date: string): DateReading[];
  activityOf(text: string): Dealing | OtherKind | null;
  costSignOf(column: number): 1 | -1;
  /** The value beside a label above the table. */
  above(key: string): string;
  signedQuantities: boolean;
  /** Some row has the status Filled or Executed, so the rows are orders. */
  marksFills: boolean;
  severalAccounts: boolean;
  level: string | undefined;
  usualWidth: number;
  /** A row with too few cells has lost some, since the others do not leave theirs off. */
  keepsWidth: boolean;
}

/** A figure and its currency may lie side by side under one heading, in either order. */
export function figureCells({ cells, layout }: TableRow, column: number): [Cell, string | null] {
  const own = cells[column] ?? '';
  const beside = [column + 1, column - 1].find((at) => layout.headings[at]?.key === '');
  if (beside === undefined) return [own, null];
  const other = cells[beside] ?? '';
  const currency = currencyIn(String(own));
  if (currency !== null) return [other, currency];
  return [own, beside > column ? currencyIn(String(other)) : null];
}

function tally(counts: number[], column: number, vote: number): void {
  counts[column] = (counts[column] ?? 0) + vote;
}

function markVote(cell: Cell): number {
  if (typeof cell === 'number' || !/[.,]/.test(cell)) return 0;
  const readings = readingsOf(figureParts(cell).digits);
  return Number(readings['.'] !== null) - Number(readings[','] !== null);
}

const markBy = (lead = 0) => (lead === 0 ? null : lead > 0 ? '.' : ',');

export async function conventionsOf(table: Table, choices: ReadingChoices): Promise<Conventions> {
  const { format, sheet, rows } = table;
  const marks: number[] = [];
  const signs: number[] = [];
  const dates = new DateOrders();
  const accounts = new Set<string>();
  const levels = new Set<string>();
  const widths = { short: 0, full: 0, padded: 0 };
  let signedQuantities = false;
  let marksFills = false;

  await eachInSlices(rows, (row) => {
    const { cells, layout } = row;
    const { places, fees, headings } = layout;
    const text = (field: Field) => String(cells[places[field] ?? -1] ?? '');
    for (const column of [...FIGURES.map((field) => places[field]), ...fees]) {
      if (column === undefined || Math.abs(marks[column] ?? 0) >= DECISIVE_LEAD) continue;
      tally(marks, column, markVote(figureCells(row, column)[0]));
    }
    for (const column of fees) {
      const fee = String(cells[column] ?? '');
      if (/[1-9]/.test(fee)) tally(signs, column, /(?<!e)[-−–(]/i.test(fee) ? -1 : 1);
    }
    for (const [column, { key }] of headings.entries())
      if (column === places.DATE || key.includes('dat'))
        dates.see(String(cells[column]), column === places.DATE);
    signedQuantities ||= /^[-−–+(].*\d|\d-$/.test(text('QUANTITY'));
    marksFills ||= /^(?:filled|executed)$/i.test(text('STATUS'));
    levels.add(text('LEVEL').toLowerCase());
    if (!/\d/.test(text('QUANTITY'))) return;
    if (text('ACCOUNT')) accounts.add(`${text('ACCOUNT')} ${text('ACCOUNT_NUMBER')}`);
    widths[cells.length < headings.length ? 'short' : 'full'] += 1;
    if (cells.length >= headings.length && cells.at(-1) === '') widths.padded += 1;
  });

  const chosenMark = choices.decimalMark && (choices.decimalMark === 'POINT' ? '.' : ',');
  const fileMark = markBy(marks.reduce((sum, lead) => sum + lead, 0));
  return {
    markOf: (column) =>
      chosenMark ?? markBy(marks[column ?? -1]) ?? fileMark ?? format.decimalMark ?? null,
    daysOf: dates.reader(choices.dateOrder, format.dateOrder),
    activityOf: rememberedByText(activityIn),
    costSignOf: (column) => format.costSign ?? ((signs[column] ?? 0) < 0 ? -1 : 1),
    above: rememberedByText((key) => {
      const values = table.above.flatMap(({ line, cells }) =>
        cells.filter(
          (_, at) => line < table.headerLine && headingOf(cells[at - 1] ?? '').key === key,
        ),
      );
      return String(values[0] ?? '');
    }),
    signedQuantities,
    marksFills,
    severalAccounts: accounts.size > 1,
    level: format.levels?.find((level) => levels.has(level)),
    usualWidth: usualWidth(rows.slice(0, 1000).map(({ cells }) => cells.length)).width,
    keepsWidth:
      sheet.delimiter !== null && (widths.padded > 0 || (widths.short === 1 && widths.full > 2)),
  };
}
