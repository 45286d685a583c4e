import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { csvRecords, DELIMITERS, type CsvRecord } from '../tables/csv-records.ts';
import { lineError, shown } from '../tables/file-errors.ts';
import type { SavedFile } from './parsed-files.ts';
import { columnPlaces, headingKey, typedRows, type Columns, type Row } from './rows.ts';

/** A title, a note and a few empty rows fit above a header within this many lines. */
const MAX_HEADER_LINE = 30;

/** yfinance stacks three header rows: `Price,Close,…`, `Ticker,AAPL,…` and `Date,,…`. */
function withStackedHeaderMerged(records: CsvRecord[]): CsvRecord[] {
  const [fields, tickers, index] = records;
  const corner = [fields, tickers, index].map((record) => record?.cells[0]).join();
  if (!fields || corner !== 'Price,Ticker,Date') return records;
  return [{ ...fields, cells: fields.cells.with(0, 'Date') }, ...records.slice(3)];
}

function findHeader(file: SavedFile, columns: Columns<string>) {
  const required = Object.keys(columns).filter((name) => columns[name]?.required);
  const candidates = DELIMITERS.flatMap((delimiter) =>
    withStackedHeaderMerged(csvRecords(file, delimiter, MAX_HEADER_LINE)).map((header) => {
      const places = columnPlaces(columns, header.cells);
      return { delimiter, header, places, absent: required.filter((name) => !places.has(name)) };
    }),
  );
  const [best] = candidates.toSorted(
    (a, b) => a.absent.length - b.absent.length || b.places.size - a.places.size,
  );
  if (!best || best.absent.length === 0) return best;
  const fix = `Save it as CSV UTF-8 with the header ${Object.keys(columns).join(',')}.`;
  if (best.places.size === 0) throw new InvalidInputError(`${file.name} has no header row. ${fix}`);
  const problem = `the header has no ${best.absent.join(' or ')} column.`;
  throw lineError(file.name, best.header.line, `${problem} ${fix}`);
}

/** A totals row, or a note that says it is one. Anything else below the table is a broken row. */
function isFooter({ cells }: CsvRecord): boolean {
  const [first = '', ...rest] = cells.filter(Boolean);
  if (/^(?:totals?|average):?$/i.test(first)) return true;
  return (
    rest.length === 0 && /^(?:[*©]|\p{L}+:|(?:data|downloaded|exported|generated) )/iu.test(first)
  );
}

/** The one reader of every CSV file in the folder. An empty file has no rows. */
export function csvRows<Name extends string>(file: SavedFile, columns: Columns<Name>): Row<Name>[] {
  const found = findHeader(file, columns);
  if (!found) return [];
  const { delimiter, header, places } = found;
  const keys = header.cells.map(headingKey);
  for (const [name, place] of places) {
    if (keys.lastIndexOf(keys[place] ?? '') === place) continue;
    throw lineError(file.name, header.line, `there are two ${name} columns. Remove one.`);
  }
  const width = header.cells.findLastIndex(Boolean) + 1;
  const specs: Columns<string> = columns;
  // Text may be left off the end of a row. A missing figure would shift its neighbours unseen.
  const leastWidth = Math.max(
    ...[...places].map(([name, place]) => (specs[name]?.kind === 'text' ? 0 : place + 1)),
  );
  const body = withStackedHeaderMerged(csvRecords(file, delimiter)).filter(
    // Files joined end to end repeat their header.
    ({ line, cells }) => line > header.line && cells.join() !== header.cells.join(),
  );
  const end = body.findLastIndex((record) => !isFooter(record)) + 1;
  const rows = body.slice(0, end).map(({ line, cells }) => {
    if (cells.length < leastWidth || cells.slice(width).some(Boolean)) {
      const problem = `${shown(cells.join(delimiter))} has ${cells.length} cells, and the header ${width}.`;
      const fix = `Give each column one cell, and quote any value that holds ${shown(delimiter)}.`;
      throw lineError(file.name, line, `${problem} ${fix}`);
    }
    const named = new Map([...places].map(([name, place]) => [name, cells[place] ?? '']));
    const garbled = [...named.values()].find((cell) => cell.includes('\uFFFD'));
    if (garbled === undefined) return { line, cells: named };
    throw lineError(file.name, line, `${shown(garbled)} is not UTF-8. Save the file as CSV UTF-8.`);
  });
  return typedRows(file.name, columns, rows, delimiter === ',' ? '.' : null);
}
