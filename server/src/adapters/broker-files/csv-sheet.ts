import { finished } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { csvOptions, csvRecords, CsvRecords, DELIMITERS } from '../tables/csv-records.ts';
import { knownHeadings } from './column-names.ts';
import { refuseBeyond, usualWidth, type Sheet, type TradeFile } from './sheet.ts';
import { chunksOf, eachInSlices } from './slices.ts';

const CHUNK_BYTES = 8192;
/** Enough of a file to tell its delimiter by. */
const TOP_LINES = 40;
const TOP_BYTES = 16_384;

const [LINE_FEED, RETURN, QUOTE] = Buffer.from('\n\r"');
const IS_WORD = Array.from({ length: 128 }, (_, byte) => /\w/.test(String.fromCharCode(byte)));

/** Far quicker than parsing. A row counts if it has a letter or a digit. */
async function refuseLongFile(file: TradeFile, maxRows: number): Promise<void> {
  let rows = 0;
  let quoted = false;
  let counted = false;
  await eachInSlices(chunksOf(file.bytes, CHUNK_BYTES), (chunk) => {
    for (const byte of chunk) {
      if (byte === QUOTE) quoted = !quoted;
      else if (byte === LINE_FEED || byte === RETURN) counted &&= quoted;
      else if (!counted && IS_WORD[byte]) {
        counted = true;
        rows += 1;
      }
    }
    refuseBeyond(maxRows, rows, file);
  });
}

/** The one that shows the most known headings in a row, or else the most even rows. */
function delimiterOf({ name, bytes }: TradeFile): { delimiter: string; width: number } {
  const top = { name, bytes: Buffer.from(bytes.subarray(0, TOP_BYTES)) };
  const guesses = DELIMITERS.map((delimiter) => {
    const rows = csvRecords(top, delimiter, TOP_LINES).filter(({ cells }) => cells.length > 1);
    const known = Math.max(1, ...rows.map(({ cells }) => knownHeadings(cells)));
    return { delimiter, known, ...usualWidth(rows.map(({ cells }) => cells.length)) };
  });
  const [best] = guesses.toSorted(
    (a, b) => b.known - a.known || b.rows - a.rows || b.width - a.width,
  );
  return best ?? { delimiter: ',', width: 0 };
}

export async function csvSheet(
  file: TradeFile,
  maxRows: number,
  onProgress: (fraction: number) => void,
): Promise<Sheet> {
  await refuseLongFile(file, maxRows);
  const { delimiter, width } = delimiterOf(file);
  const records = new CsvRecords();
  const parser = parse(csvOptions(delimiter)).on('data', (cells: string[]) => records.add(cells));
  const failure = finished(parser).catch((error: unknown) => error);
  await eachInSlices(
    chunksOf(file.bytes, CHUNK_BYTES),
    (chunk) => {
      parser.write(chunk);
      refuseBeyond(maxRows, records.kept.length, file);
    },
    (chunks) => onProgress(Math.min(1, (chunks * CHUNK_BYTES) / file.bytes.length)),
  );
  parser.end();
  const error = await failure;
  if (error) throw error instanceof CsvError ? records.unclosedQuote(file.name) : error;
  refuseBeyond(maxRows, records.kept.length, file);

  // A stray quotation mark that a later one closes takes the rows between them into one cell.
  const holdsRow = (cell: string) =>
    /[\r\n]/.test(cell) && /\d[-/.]\d|\d{8}/.test(cell) && cell.split(delimiter).length >= width;
  await eachInSlices(records.kept, ({ line, cells }) => {
    if (width > 3 && cells.some(holdsRow)) throw records.unclosedQuote(file.name, line);
  });
  return { name: null, delimiter, rows: records.kept };
}
