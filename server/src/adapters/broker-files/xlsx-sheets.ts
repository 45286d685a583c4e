import { ExpectedError, InvalidInputError } from '../../domain/failures/refusals.ts';
import type { Cell, Sheet, TradeFile } from './sheet.ts';
import { eachInSlices } from './slices.ts';
import { refuseLargeWorkbook } from './xlsx-bounds.ts';
import { workbookRows } from './xlsx-worker.ts';

/** A workbook holds a time as a fraction of a day, which can fall just short of it. */
const TIME_PRECISION_MS = 10;

function cellOf(value: unknown): Cell {
  if (typeof value === 'number' || typeof value === 'string') return value;
  if (typeof value === 'boolean') return String(value);
  if (!(value instanceof Date)) return '';
  const time = new Date(Math.round(value.getTime() / TIME_PRECISION_MS) * TIME_PRECISION_MS);
  if (Number.isNaN(time.getTime())) return '######';
  const [day = '', clock = ''] = time
    .toISOString()
    .replace(/(?:\.000)?Z/, '')
    .split('T');
  // A time alone falls on the workbook's first day.
  if (day < '1905') return clock;
  return clock === '00:00:00' ? day : `${day} ${clock}`;
}

async function workbookOf(file: TradeFile, maxRows: number) {
  try {
    await refuseLargeWorkbook(file, maxRows);
    return await workbookRows(file.bytes);
  } catch (error) {
    if (error instanceof ExpectedError) throw error;
    throw new InvalidInputError(
      `${file.name} is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV UTF-8.`,
      { cause: error },
    );
  }
}

export async function xlsxSheets(file: TradeFile, maxRows: number): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  await eachInSlices(await workbookOf(file, maxRows), ({ sheet: name, start, rows }) => {
    if (start === 0) sheets.push({ name, delimiter: null, rows: [] });
    for (const [index, values] of rows.entries()) {
      const cells = values.map(cellOf);
      if (cells.some((cell) => cell !== ''))
        sheets.at(-1)?.rows.push({ line: start + index + 1, cells });
    }
  });
  return sheets;
}
