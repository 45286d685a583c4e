import type { FieldMap, OutputRef } from '@pothos/core';
import type { Direction } from '../../db/lists/keyset.ts';
import type { Grouping } from '../../db/lists/totals.ts';
import type { Group } from '../../domain/totals/group.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, SortDirectionEnum } from '../connections.ts';
import { moneyIn, MoneyType } from '../money.ts';

export type KeyField = [type: OutputRef<string> | 'String' | 'Date', description: string];

/** A count is never null. Money is in the group's `currency`, or else in USD. */
export type MeasureField = [type: 'count' | 'number' | 'money', description: string];

interface TotalsSpec<Key extends string, Measure extends string> {
  /** Of one row, such as `Move`. */
  noun: string;
  description: string;
  keys: Record<Key, KeyField>;
  /** The keys across which nothing may be added up. */
  always?: NoInfer<Key>[];
  measures: Record<Measure, MeasureField>;
}

export const SYMBOL_KEY: KeyField = ['String', 'The symbol.'];

export function periodKeys(of: string): Record<'day' | 'week' | 'month' | 'year', KeyField> {
  return {
    day: ['Date', `The day ${of}.`],
    week: ['Date', `The week ${of}, by its Monday.`],
    month: ['Date', `The month ${of}, by its first day.`],
    year: ['Date', `The year ${of}, by its first day.`],
  };
}

/** `meanAlpha` becomes MEAN_ALPHA. */
function enumOf<Name extends string>(
  name: string,
  description: string,
  fields: Record<Name, [unknown, string]>,
) {
  const values: Record<string, { value: Name; description: string }> = {};
  for (const value in fields)
    values[value.replaceAll(/[A-Z]/g, '_$&').toUpperCase()] = {
      value,
      description: fields[value][1],
    };
  return builder.enumType(name, { description, values });
}

/** The types and arguments of one `…Totals` field. A group has a field for each key and measure. */
export function totalsOf<Key extends string, Measure extends string>(
  spec: TotalsSpec<Key, Measure>,
) {
  const { noun, keys, always = [], measures } = spec;
  const type = builder.objectRef<Group>(`${noun}Group`).implement({
    description: spec.description,
    fields: (t) => {
      const keyField = (name: Key, [of, about]: KeyField) =>
        always.includes(name)
          ? t.field({
              type: of,
              description: `${about} Every group has one.`,
              resolve: (group) => group.keys[name] ?? '',
            })
          : t.field({
              type: of,
              nullable: true,
              description: `${about} Null unless it is in \`groupBy\`.`,
              resolve: (group) => group.keys[name],
            });
      function measureField(name: Measure, [kind, description]: MeasureField) {
        const figureOf = (group: Group) => group.measures[name] ?? null;
        if (kind === 'count')
          return t.int({ description, resolve: (group) => Number(figureOf(group)) });
        if (kind === 'number')
          return t.float({
            nullable: true,
            description,
            resolve: (group) => (figureOf(group) === null ? null : Number(figureOf(group))),
          });
        return t.field({
          type: MoneyType,
          nullable: true,
          description,
          resolve: (group) => moneyIn(group.keys.currency ?? 'USD', figureOf(group)),
        });
      }
      const fields: FieldMap = {};
      for (const name in keys) fields[name] = keyField(name, keys[name]);
      for (const name in measures) fields[name] = measureField(name, measures[name]);
      return fields;
    },
  });
  const KeyEnum = enumOf(`${noun}GroupKey`, `What a \`${noun}Group\` can be made by.`, keys);
  const SortEnum = enumOf(`${noun}GroupSort`, `The figures of a \`${noun}Group\`.`, measures);
  const before = always.map((key) => `\`${key}\``).join(' and ');
  return {
    type,
    connection: connectionOf(type, undefined, 'in the order that was asked for'),
    args: {
      ...pageArgs,
      ...builder.args((t) => ({
        groupBy: t.field({
          type: [KeyEnum],
          description: before
            ? `Groups are always by ${before}, and then by these.`
            : 'Default: one group of all that matches.',
        }),
        sort: t.field({
          type: SortEnum,
          description:
            'Groups without the figure come last. Default, and among equals: by their keys, as text.',
        }),
        direction: t.field({
          type: SortDirectionEnum,
          description: 'Default: DESC with `sort`, and ASC without.',
        }),
      })),
    },
    groupingOf(args: {
      groupBy?: Key[] | null;
      sort?: Measure | null;
      direction?: Direction | null;
    }): Grouping<Key, Measure> {
      const { groupBy, sort = null, direction } = args;
      const by = [...new Set([...always, ...(groupBy ?? [])])];
      return { by, sort, direction: direction ?? (sort === null ? 'ASC' : 'DESC') };
    },
  };
}
