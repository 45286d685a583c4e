import Papa from 'papaparse';
import type { CsvRow } from './csv-button.tsx';

/** What a spreadsheet would run, also behind spaces. A plain negative decimal is only a number. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)(\s*[=+\-@]|[\t\r\n])/;

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF';

/** The first row's keys are the header. Null is an empty cell, and a formula stays text. */
export function csvOf(rows: CsvRow[]): string {
  return BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: FORMULA });
}
