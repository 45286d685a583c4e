import type { InvalidInputError } from '../../domain/failures/refusals.ts';
import { symbolIn } from '../../domain/market/symbols.ts';
import { oneLine } from '../../domain/text/outside-text.ts';
import { dateOrderOf, momentIn, type DateOrder, type Moment } from '../tables/date-spellings.ts';
import { lineError, shown } from '../tables/file-errors.ts';
import { decimalMarkOf, NO_VALUE, numberIn, type DecimalMark } from '../tables/number-spellings.ts';

export interface ColumnSpec {
  kind: 'text' | 'number' | 'date';
  /** The header must have it. */
  required?: true;
  /** Other headings, best first, in lower case and without spaces or punctuation. */
  aliases?: string[];
}

export type Columns<Name extends string> = Record<Name, ColumnSpec>;

export interface RawRow {
  line: number;
  /** By column name. */
  cells: Map<string, string>;
}

/** An empty cell reads as null, and one that cannot be read throws. */
export interface Row<Name extends string> {
  line: number;
  text(column: Name): string | null;
  number(column: Name): number | null;
  moment(column: Name): Moment | null;
  symbol(column: Name): string;
  /** Throws: for `row.moment('date') ?? row.missing('date')`. */
  missing(column: Name): never;
  /** Names the file, line, column and value before the complaint. */
  error(column: Name, complaint: string): InvalidInputError;
}

/** "Close (USD)" is the close. "Volume (000)" is not the volume, so only a currency is dropped. */
export function headingKey(heading: string): string {
  return heading.replace(/\((?:[A-Z]{3}|GBp)\)|[^\p{L}\p{N}]/gu, '').toLowerCase();
}

/** Where each column lies among the headings. One that is absent has no entry. */
export function columnPlaces(columns: Columns<string>, headings: string[]): Map<string, number> {
  const keys = headings.map(headingKey);
  const places = new Map<string, number>();
  for (const [name, { aliases = [] }] of Object.entries(columns)) {
    const key = [headingKey(name), ...aliases].find((candidate) => keys.includes(candidate));
    if (key !== undefined) places.set(name, keys.indexOf(key));
  }
  return places;
}

/**
 * Reads cells by the conventions of their whole file: one date such as 25/03 settles the order for
 * all, and one number such as 12,5 the decimal mark. `usualMark` applies where nothing tells.
 */
export function typedRows<Name extends string>(
  file: string,
  columns: Columns<Name>,
  rows: RawRow[],
  usualMark: DecimalMark | null,
): Row<Name>[] {
  const cellsOf = (kind: ColumnSpec['kind']) =>
    Object.entries<ColumnSpec>(columns)
      .filter(([, spec]) => spec.kind === kind)
      .flatMap(([name]) => rows.map(({ cells }) => cells.get(name) ?? ''));
  const mark = decimalMarkOf(cellsOf('number'));
  const order = dateOrderOf(cellsOf('date'));

  return rows.map(({ line, cells }) => {
    const cell = (column: Name) => cells.get(column) ?? '';
    const error = (column: Name, complaint: string) =>
      lineError(file, line, `${column} ${shown(cell(column))} ${complaint}`);
    const missing = (column: Name) => {
      throw lineError(file, line, `${column} has no value. Fill it in, or remove the line.`);
    };
    return {
      line,
      error,
      missing,
      text: (column) => oneLine(cell(column)) || null,
      symbol(column) {
        const symbol = symbolIn(cell(column) || missing(column));
        if (symbol === null) throw error(column, 'is not a symbol. Write it like NVDA or 7203.T.');
        return symbol;
      },
      number(column) {
        const text = cell(column);
        if (NO_VALUE.test(text)) return null;
        const value = numberIn(text, mark ?? '.');
        if (value === null) {
          throw error(column, `is not a number. Write it like 1234${mark ?? '.'}56.`);
        }
        const settled = mark !== null || (usualMark === '.' && !text.includes(','));
        if (!settled && (numberIn(text, ',') ?? value) !== value) {
          throw error(column, 'may have decimals or thousands. Write it like 1234 or 1.2340.');
        }
        return value;
      },
      moment(column) {
        const text = cell(column);
        if (NO_VALUE.test(text)) return null;
        const orders: DateOrder[] = order ? [order] : ['DAY_FIRST', 'MONTH_FIRST'];
        const [moment, other = moment] = orders.map((one) => momentIn(text, one));
        if (!moment && !other) throw error(column, 'is not a date. Write it as YYYY-MM-DD.');
        if (!moment || moment.day !== other?.day) {
          throw error(column, 'may have the day or the month first. Write it as YYYY-MM-DD.');
        }
        return moment;
      },
    };
  });
}
