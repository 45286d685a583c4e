import { figureParts, readingsOf } from './figures.ts';
import type { Format } from './format.ts';
import type { Heading } from './headings.ts';
import type { Cell, SheetRow } from './sheet.ts';

/** A rate, or another figure that has the fees in it, as in `Total + fees`. */
export const NO_FEE =
  /%|(?:total|price|cost|amount|value|proceeds|profit|p\W?n?l)[ _(]*(?:\+|w\/|with|plus|less|minus|net|ex[. _])/i;
const HALF_CENT = 0.005;

export function sizeOf(cell: Cell = ''): number {
  const readings = readingsOf(figureParts(String(cell)).digits);
  return Math.abs(readings['.'] ?? readings[','] ?? 0);
}

const sumIn = ({ cells }: SheetRow, columns: number[]) =>
  columns.reduce((sum, column) => sum + sizeOf(cells[column]), 0);

/** The columns that add up to a row's fee. `byFigures` are fees whatever their names, unless they only add up the others. */
export function feeColumns(
  format: Format,
  headings: readonly Heading[],
  sample: readonly SheetRow[],
  byFigures: readonly number[] = [],
): number[] {
  const keyAt = (column: number) => headings[column]?.key ?? '';
  const namesBroker = (column: number) =>
    keyAt(column) === 'brokerage' && !sample.some(({ cells }) => /\d/.test(String(cells[column])));
  const named = [...headings.entries()]
    .filter(
      ([at, { key, text }]) => format.fees?.test(key) && !NO_FEE.test(text) && !namesBroker(at),
    )
    .map(([at]) => at);
  const sumsUp = (column: number) =>
    sample.some((row) => sumIn(row, named) > 0) &&
    sample.every((row) => Math.abs(sumIn(row, [column]) - sumIn(row, named)) < HALF_CENT);
  const fees = [...named, ...byFigures.filter((column) => !sumsUp(column))];
  const totals = fees.filter((column) => /^total|total$/.test(keyAt(column)));
  if (totals.length === 0) return fees;

  // A total stands for its parts. It leaves a commission out, unless the figures show that it is in.
  const parts = fees.filter((column) => !totals.includes(column));
  const commissions = parts.filter((column) => /comm/.test(keyAt(column)));
  const charged = sample.filter((row) => sumIn(row, commissions) > 0);
  const coversAll =
    charged.length > 0 &&
    charged.every((row) => Math.abs(sumIn(row, totals) - sumIn(row, parts)) < HALF_CENT);
  return fees.filter(
    (column) => totals.includes(column) || (!coversAll && commissions.includes(column)),
  );
}
