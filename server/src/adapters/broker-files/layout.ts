import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { COLUMN_ROLES, type ColumnChoice } from '../../domain/imports/reading.ts';
import { guessPlaces } from './column-names.ts';
import { costColumns } from './cost-columns.ts';
import { feeColumns } from './fee-columns.ts';
import { fieldsOf, type Field, type Format } from './format.ts';
import { placesOf, type Heading } from './headings.ts';
import type { SheetRow } from './sheet.ts';

/** What the columns under one header hold. */
export interface Layout {
  headings: Heading[];
  places: Partial<Record<Field, number>>;
  fees: number[];
  /** Columns that may hold a fee, and are not read as one. */
  unsure: number[];
}

export function layoutOf(format: Format, headings: Heading[], sample: readonly SheetRow[]): Layout {
  if (format.broker !== null) {
    const places: Layout['places'] = {};
    for (const [field, names] of fieldsOf(format)) places[field] = placesOf(names, headings)[0];
    return { headings, places, fees: feeColumns(format, headings, sample), unsure: [] };
  }
  const places = guessPlaces(headings, sample);
  const { fees, unsure } = costColumns(headings, places, sample);
  if (fees.includes(places.AMOUNT ?? -1)) places.AMOUNT = undefined;
  return { headings, places, fees: feeColumns(format, headings, sample, fees), unsure };
}

export function columnsOf({ places, fees }: Layout): ColumnChoice[] {
  return COLUMN_ROLES.flatMap((role) =>
    (role === 'FEE' ? fees : [places[role]]).flatMap((column) =>
      column === undefined ? [] : [{ role, column }],
    ),
  );
}

/** The trader's roles replace all that were guessed. What has no role, such as a status, stays. */
export function withChosenColumns(layout: Layout, chosen: readonly ColumnChoice[]): Layout {
  const { headings } = layout;
  const places = { ...layout.places };
  for (const role of COLUMN_ROLES) if (role !== 'FEE') places[role] = undefined;
  const fees = new Set<number>();
  for (const { role, column } of chosen) {
    if (!headings[column])
      throw new InvalidInputError(
        `There is no column ${column}: the file has ${headings.length}, counted from 0.`,
      );
    if (role === 'FEE') fees.add(column);
    else if (places[role] === undefined) places[role] = column;
    else throw new InvalidInputError(`Only one column can be the ${role.toLowerCase()}.`);
  }
  return { headings, places, fees: [...fees], unsure: [] };
}

/** What a trade needs and no column gives, in words. */
export function lackingIn({ places }: Layout): string[] {
  const needs: [string, Field[]][] = [
    ['date', ['DATE']],
    ['symbol or ISIN', ['SYMBOL', 'ISIN']],
    ['quantity', ['QUANTITY']],
    ['price or amount', ['PRICE', 'AMOUNT']],
  ];
  return needs
    .filter(([, fields]) => fields.every((field) => places[field] === undefined))
    .map(([words]) => words);
}
