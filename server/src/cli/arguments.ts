import { InvalidArgumentError } from 'commander';
import { z } from 'zod';
import type { Depth } from '../domain/decisions/depths.ts';
import { COLUMN_ROLES, type ColumnChoice } from '../domain/imports/reading.ts';
import { oneOf, type Kind } from '../settings/kinds.ts';

/** Commander's parser for a value that is written as a setting would be. */
export function parserOf<Value>({ schema, expects }: Kind<Value>): (text: string) => Value {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`Give ${expects}.`);
  };
}

export const day: Kind<string> = {
  schema: z.iso.date(),
  expects: 'a real date such as 2023-05-25',
};

export const fraction: Kind<number> = {
  schema: z
    .string()
    .regex(/^\d*\.?\d+$/)
    .transform(Number),
  expects: 'a fraction such as 0.0005',
};

/** With other desks' names for the same depths, so that their habits carry over. */
const DEPTH_NAMES = { fast: 'FAST', pro: 'PRO', max: 'MAX', medium: 'PRO', expert: 'MAX' } as const;

export const depthName: Kind<Depth> = {
  schema: oneOf(['fast', 'pro', 'max', 'medium', 'expert']).schema.transform(
    (name) => DEPTH_NAMES[name],
  ),
  expects: 'fast, pro (or medium) or max (or expert)',
};

/** Spaces and commas both separate the items of a list. */
export function listOf(texts: string[]): string[] {
  return texts.flatMap((text) => text.split(',')).filter((text) => text.trim() !== '');
}

/** `day-first` for the API's `DAY_FIRST`. */
export function enumName<Value extends string>(values: readonly [Value, ...Value[]]): Kind<Value> {
  return {
    schema: z
      .string()
      .transform((text) => text.trim().toUpperCase().replaceAll('-', '_'))
      .pipe(z.enum(values)),
    expects: values.map((value) => value.toLowerCase().replaceAll('_', '-')).join(' or '),
  };
}

/** People count columns from 1, and the API from 0. */
export const columnChoices: Kind<ColumnChoice[]> = {
  schema: z
    .string()
    .transform((text) => listOf([text.toUpperCase()]).map((pair) => pair.trim().split('=')))
    .pipe(z.array(z.tuple([z.enum(COLUMN_ROLES), z.string().regex(/^[1-9]\d{0,3}$/)])).min(1))
    .transform((pairs) => pairs.map(([role, column]) => ({ role, column: Number(column) - 1 }))),
  expects: `roles with their columns from 1, such as date=1,symbol=2,quantity=3,price=4. The roles are ${COLUMN_ROLES.join(', ').toLowerCase()}`,
};
