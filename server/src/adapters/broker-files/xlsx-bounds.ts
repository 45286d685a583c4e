import { Unzip, UnzipInflate } from 'fflate';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { refuseBeyond, type TradeFile } from './sheet.ts';
import { chunksOf, eachInSlices } from './slices.ts';

const MAX_UNPACKED_MEGABYTES = 256;
/** The reader fills in every cell above and to the left of a sheet's last value. */
const MAX_CELLS = 12_000_000;
const LAST_EXCEL_ROW = 1_048_576;
/** A chunk can unpack to a thousand times this. */
const CHUNK_BYTES = 2048;
const LONGEST_TAG = 400;

/** The start of a row, or of a cell that is not empty. */
const PLACE = /<(?:\w+:)?(?:row|c)\s[^<>]{0,400}?\br=["']([A-Z]*)(\d+)["'][^<>]{0,400}?(\/?)>/g;

const columnNumber = (letters: string) =>
  Buffer.from(letters).reduce((number, letter) => number * 26 + letter - 64, 0);

/** Unpacks a workbook without keeping it, and refuses one that would not fit in memory. */
export async function refuseLargeWorkbook(
  file: TradeFile,
  maxRows: number,
  maxMegabytes = MAX_UNPACKED_MEGABYTES,
): Promise<void> {
  const tooLarge = (problem: string) =>
    new RefusedError(`${file.name} ${problem}. Save the sheet of trades as CSV.`);
  const sheets: { rows: number; lastRow: number; lastColumn: string; reach: number }[] = [];
  let unpacked = 0;
  let failure: Error | null = null;

  const unzip = new Unzip((entry) => {
    const sheet = { rows: 0, lastRow: 0, lastColumn: '', reach: 0 };
    sheets.push(sheet);
    let rest = '';
    entry.ondata = (error, data) => {
      failure ??= error;
      if (error) return;
      unpacked += data.length;
      const text = rest + Buffer.from(data).toString('latin1');
      rest = text.slice(text.lastIndexOf('>') + 1).slice(-LONGEST_TAG);
      for (const [, column = '', digits, empty] of text.matchAll(PLACE)) {
        const row = Number(digits);
        sheet.reach = Math.max(sheet.reach, row);
        if (column === '' || empty) continue;
        if (row > sheet.lastRow) Object.assign(sheet, { rows: sheet.rows + 1, lastRow: row });
        const longer = column.length - sheet.lastColumn.length;
        if (longer > 0 || (longer === 0 && column > sheet.lastColumn)) sheet.lastColumn = column;
      }
    };
    entry.start();
  });
  unzip.register(UnzipInflate);

  function check(): void {
    if (failure) throw failure;
    if (unpacked > maxMegabytes * 1e6) throw tooLarge(`unpacks to more than ${maxMegabytes} MB`);
    let cells = 0;
    for (const { rows, lastRow, lastColumn, reach } of sheets) {
      refuseBeyond(maxRows, rows, file);
      cells += reach + lastRow * columnNumber(lastColumn);
      if (cells > MAX_CELLS || reach > LAST_EXCEL_ROW) throw tooLarge('spans too many cells');
    }
  }
  await eachInSlices(chunksOf(file.bytes, CHUNK_BYTES), (chunk) => {
    unzip.push(chunk);
    check();
  });
  unzip.push(new Uint8Array(), true);
  check();
}
