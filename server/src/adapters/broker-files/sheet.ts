import { RefusedError } from '../../domain/failures/refusals.ts';
import { writeExact } from '../../domain/money/exact.ts';

export interface TradeFile {
  name: string;
  bytes: Uint8Array;
}

/** A workbook's number stays one, since it has no decimal mark to doubt. */
export type Cell = string | number;

export interface SheetRow {
  line: number;
  cells: Cell[];
}

export interface Sheet {
  /** Null for a CSV file. */
  name: string | null;
  /** Null for a workbook. */
  delimiter: string | null;
  /** Without the empty ones. */
  rows: SheetRow[];
}

export function filledCells(cells: readonly Cell[]): Cell[] {
  return cells.filter((cell) => cell !== '');
}

/** The number of cells that most rows have, and how many have it. */
export function usualWidth(widths: readonly number[]): { width: number; rows: number } {
  const counts = new Map<number, number>();
  for (const width of widths) if (width > 1) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [[width, rows] = [0, 0]] = [...counts].toSorted((a, b) => b[1] - a[1] || b[0] - a[0]);
  return { width, rows };
}

/** `rows` includes the header, which the limit does not. */
export function refuseBeyond(maxRows: number, rows: number, file: TradeFile): void {
  if (rows - 1 > maxRows)
    throw new RefusedError(
      `${file.name} has more than ${writeExact(maxRows)} rows. Split it by year, and import each part.`,
    );
}
