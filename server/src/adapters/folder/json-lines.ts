import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { jsonIn } from '../json/json-text.ts';
import { lineError, shown } from '../tables/file-errors.ts';
import type { SavedFile } from './parsed-files.ts';
import { columnPlaces, typedRows, type Columns, type RawRow, type Row } from './rows.ts';

const jsonObject = z.record(z.string(), z.unknown());
const jsonCell = z.union([z.string(), z.number()]).nullable();

function rawRow(file: string, columns: Columns<string>, text: string, line: number): RawRow {
  const object = jsonObject.safeParse(jsonIn(text)).data;
  if (!object) {
    const problem = `${shown(text)} is not a JSON object. Put one whole object on each line.`;
    throw lineError(file, line, problem);
  }
  const values = Object.values(object);
  const cells = new Map<string, string>();
  for (const [name, place] of columnPlaces(columns, Object.keys(object))) {
    const cell = jsonCell.safeParse(values[place]);
    if (!cell.success) {
      const value = shown(JSON.stringify(values[place]));
      throw lineError(file, line, `${name} ${value} is not text. Write it as a JSON string.`);
    }
    cells.set(name, String(cell.data ?? '').trim());
  }
  return { line, cells };
}

/** The one reader of every JSON Lines file in the folder. */
export function jsonRows<Name extends string>(
  file: SavedFile,
  columns: Columns<Name>,
): Row<Name>[] {
  if (!isUtf8(file.bytes)) {
    throw new InvalidInputError(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  }
  const rows = file.bytes
    .toString()
    .split(/\r\n?|\n/)
    // Trimming also drops a byte order mark.
    .map((text) => text.trim())
    .flatMap((text, index) => (text ? [rawRow(file.name, columns, text, index + 1)] : []));
  // One line may lack a time, but if all do, the key is misspelt and nothing would ever show.
  for (const [name, { required }] of Object.entries<Columns<Name>[Name]>(columns)) {
    if (rows[0] && required && !rows.some(({ cells }) => cells.has(name))) {
      const keys = Object.keys(columns).join(', ');
      throw lineError(file.name, rows[0].line, `there is no ${name}. Use the keys ${keys}.`);
    }
  }
  return typedRows(file.name, columns, rows, '.');
}
