import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { csvSheet } from './csv-sheet.ts';
import type { Sheet, TradeFile } from './sheet.ts';
import { xlsxSheets } from './xlsx-sheets.ts';

const SAVE_AGAIN = 'Save it as CSV UTF-8 or XLSX.';
const EXPORT_AGAIN = "Export the trades from the broker's site as CSV or XLSX.";

/** By how a file begins, since its name may be wrong. */
const UNREADABLE: readonly (readonly [RegExp, string])[] = [
  [/^\xD0\xCF/, `is an old Excel file (.xls), or has a password. ${SAVE_AGAIN}`],
  [/^%PDF/, `is a PDF. ${EXPORT_AGAIN}`],
  [/^(?:\xEF\xBB\xBF)?\s*<[!?a-z]/i, `is a web page or XML, not a table. ${SAVE_AGAIN}`],
  [/^\s*(?:\[\s*)?\{\s*"/, `is JSON, not a table. ${EXPORT_AGAIN}`],
  [/^(?!\xFF\xFE)(?:[^\0]*\0){3}/, `is not a text file or a workbook. ${SAVE_AGAIN}`],
];

/** At least one of the sheets has a row. */
export async function openSheets(
  file: TradeFile,
  maxRows: number,
  onProgress: (fraction: number) => void,
): Promise<Sheet[]> {
  const start = Buffer.from(file.bytes.subarray(0, 2048)).toString('latin1');
  const zipped = start.startsWith('PK\x03\x04');
  const [, problem] = UNREADABLE.find(([pattern]) => pattern.test(start)) ?? [];
  if (problem && !zipped) throw new InvalidInputError(`${file.name} ${problem}`);
  const sheets = zipped
    ? await xlsxSheets(file, maxRows)
    : [await csvSheet(file, maxRows, onProgress)];
  if (sheets.some(({ rows }) => rows.length > 0)) return sheets;
  throw new InvalidInputError(`${file.name} is empty.`);
}
