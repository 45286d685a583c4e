import type { ColumnChoice } from '../../domain/imports/reading.ts';
import { ANY_FILE, isDate, knownHeadings } from './column-names.ts';
import type { Format } from './format.ts';
import { headingOf, placesOf } from './headings.ts';
import { layoutOf, withChosenColumns, type Layout } from './layout.ts';
import { filledCells, usualWidth, type Sheet, type SheetRow } from './sheet.ts';
import { eachInSlices } from './slices.ts';

/** A title and notes fit above the header of an unknown file within this many rows. */
const TOP_ROWS = 50;
const SAMPLE_ROWS = 200;
const MAX_COLUMNS = 500;

export interface TableRow extends SheetRow {
  layout: Layout;
}

export interface Table {
  sheet: Sheet;
  format: Format;
  layout: Layout;
  headerLine: number;
  above: SheetRow[];
  /** Without repeated headers, or the other sections of a statement. */
  rows: TableRow[];
}

function mayBeHeader({ cells }: SheetRow): boolean {
  return (
    cells.length > 2 &&
    cells.length <= MAX_COLUMNS &&
    !cells.some((cell) => typeof cell === 'number' || /^[-+$]?\d[\d\s.,:/-]*$/.test(cell))
  );
}

function formatOf(row: SheetRow, formats: readonly Format[]): Format | undefined {
  if (!mayBeHeader(row)) return undefined;
  const headings = row.cells.map(headingOf);
  return formats.find(({ signature }) =>
    signature.every((names) => placesOf(names, headings).length > 0),
  );
}

/** A title, or another header. */
function startsSection(row: SheetRow): boolean {
  const [first, ...rest] = filledCells(row.cells);
  if (rest.length === 0) return /^\p{L}[^\d(]*(?:\(.*\))?$/u.test(String(first));
  return mayBeHeader(row) && knownHeadings(row.cells) > 1;
}

const spellingOf = ({ cells }: SheetRow) => filledCells(cells).join().toLowerCase();

async function tableUnder(
  sheet: Sheet,
  header: SheetRow,
  format: Format,
  chosen: readonly ColumnChoice[] | null,
): Promise<Table> {
  const start = sheet.rows.indexOf(header) + 1;
  const below = sheet.rows.slice(start);
  const headings = header.cells.slice(0, MAX_COLUMNS).map(headingOf);
  const step = Math.ceil(below.length / SAMPLE_ROWS);
  const guessed = layoutOf(
    format,
    headings,
    below.filter((_, index) => index % step === 0),
  );
  const first = chosen ? withChosenColumns(guessed, chosen) : guessed;
  const marker = format.section === 'MARKED' ? placesOf('header', headings)[0] : undefined;
  const rows: TableRow[] = [];
  let layout: Layout | null = first;
  await eachInSlices(below, (row) => {
    // Files joined end to end repeat their header, and a broker's columns may differ between them.
    if (mayBeHeader(row) && spellingOf(row) === spellingOf(header)) layout = first;
    else if (format.broker !== null && formatOf(row, [format]))
      layout = layoutOf(format, row.cells.map(headingOf), []);
    else if (marker !== undefined) {
      const mark = String(row.cells[marker]).toLowerCase();
      if (mark === 'header') layout = null;
      if (layout && !/^(?:(?:sub)?total|notes)$/.test(mark)) rows.push({ ...row, layout });
    } else if (format.section === 'TITLED' && startsSection(row)) layout = null;
    else if (layout) rows.push({ line: row.line, cells: row.cells, layout });
  });
  const above = sheet.rows.slice(0, Math.min(start, TOP_ROWS));
  return { sheet, format, layout: first, headerLine: header.line, above, rows };
}

/** The first table in the sheet that has one of the formats. */
export async function knownTable(
  sheet: Sheet,
  formats: readonly Format[],
  chosen: readonly ColumnChoice[] | null,
): Promise<Table | null> {
  const found: [SheetRow, Format][] = [];
  await eachInSlices(sheet.rows, (row) => {
    const format = found.length === 0 && formatOf(row, formats);
    if (format) found.push([row, format]);
  });
  return found[0] ? tableUnder(sheet, ...found[0], chosen) : null;
}

/** The row with the most known headings; else the first full one; else numbers for names. */
function likelyHeader({ rows }: Sheet): SheetRow {
  const top = rows.slice(0, TOP_ROWS);
  const { width } = usualWidth(top.map(({ cells }) => filledCells(cells).length));
  const isFull = ({ cells }: SheetRow) => filledCells(cells).length >= width;
  const dated = top.findIndex(
    (row) => isFull(row) && row.cells.some((cell) => isDate(String(cell))),
  );
  const [best] = top
    .map((row) => ({ row, known: knownHeadings(row.cells) }))
    .toSorted((one, other) => other.known - one.known);
  if (best && best.known >= 3) return best.row;
  const names = top.slice(0, dated < 0 ? undefined : dated).find(isFull);
  const columns = Math.max(...top.map(({ cells }) => cells.length));
  return (
    names ?? { line: 0, cells: Array.from({ length: columns }, (_, at) => `Column ${at + 1}`) }
  );
}

export function anyTable(sheet: Sheet, chosen: readonly ColumnChoice[] | null): Promise<Table> {
  return tableUnder(sheet, likelyHeader(sheet), ANY_FILE, chosen);
}
