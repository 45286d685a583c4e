import { CsvError, parse, type Options } from 'csv-parse/sync';
import type { InvalidInputError } from '../../domain/failures/refusals.ts';
import { lineError } from './file-errors.ts';

export const DELIMITERS = [',', ';', '\t', '|'];

export interface CsvRecord {
  line: number;
  cells: string[];
}

export function csvOptions(delimiter: string): Options {
  return {
    delimiter,
    bom: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
  };
}

/** Keeps the records that say something, each with the line on which it starts. */
export class CsvRecords {
  readonly kept: CsvRecord[] = [];
  #line = 1;

  add(written: string[]): void {
    const cells = written.map((cell) => cell.trim());
    // A comment has a space after its sign, unlike a spreadsheet's #REF! or ######.
    const isComment = cells[0]?.startsWith('# ');
    if (cells.some(Boolean) && !isComment) this.kept.push({ line: this.#line, cells });
    this.#line += 1;
    for (const cell of written) this.#line += cell.match(/\r\n?|\n/g)?.length ?? 0;
  }

  unclosedQuote(file: string, line = this.#line): InvalidInputError {
    return lineError(file, line, 'a quotation mark is not closed. Close or remove it.');
  }
}

/** With `toLine`, the delimiter is only a guess, and a failure says no more than that it may be wrong. */
export function csvRecords(
  file: { name: string; bytes: Uint8Array },
  delimiter: string,
  toLine?: number,
): CsvRecord[] {
  const records = new CsvRecords();
  try {
    parse(file.bytes, {
      ...csvOptions(delimiter),
      to_line: toLine,
      on_record: (cells: string[]) => {
        records.add(cells);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (toLine === undefined) throw records.unclosedQuote(file.name);
  }
  return records.kept;
}
