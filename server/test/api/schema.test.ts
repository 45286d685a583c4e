import { readFileSync } from 'node:fs';
import {
  buildSchema,
  findBreakingChanges,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isObjectType,
  isSpecifiedScalarType,
} from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/graphql/schema.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

function* described(): Generator<[string, string | null | undefined]> {
  for (const type of Object.values(schema.getTypeMap())) {
    if (type.name.startsWith('__') || isSpecifiedScalarType(type)) continue;
    yield [type.name, type.description];
    const parts = isEnumType(type)
      ? type.getValues()
      : isInputObjectType(type)
        ? Object.values(type.getFields())
        : [];
    for (const part of parts) yield [`${type.name}.${part.name}`, part.description];
    for (const field of isObjectType(type) || isInterfaceType(type)
      ? Object.values(type.getFields())
      : []) {
      yield [`${type.name}.${field.name}`, field.description];
      for (const arg of field.args)
        yield [`${type.name}.${field.name}(${arg.name})`, arg.description];
    }
  }
}

test('every type, field, argument and enum value is described', () => {
  const all = [...described()];
  expect(all.length).toBeGreaterThan(400);
  expect(all.filter(([, description]) => !description).map(([name]) => name)).toEqual([]);
});

test.skipIf(lacksSharedData('the comparison with the core schema'))(
  'whatever is served of the core schema has its fixed type',
  () => {
    const core = buildSchema(readFileSync(sharedPath('api.graphql'), 'utf8'));
    const notServed = new Set(['TYPE_REMOVED', 'FIELD_REMOVED', 'VALUE_REMOVED_FROM_ENUM']);
    expect(
      findBreakingChanges(core, schema).filter((change) => !notServed.has(change.type)),
    ).toEqual([]);
  },
);
