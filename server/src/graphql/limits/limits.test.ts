import {
  buildSchema,
  getIntrospectionQuery,
  GraphQLError,
  introspectionFromSchema,
  parse,
} from 'graphql';
import { createYoga } from 'graphql-yoga';
import { describe, expect, test } from 'vitest';
import { boundedParse } from './bounded-parse.ts';
import { costOf } from './cost.ts';
import { operationLimits } from './operation-limits.ts';

const schema = buildSchema(`
  type Query { item: Item  items(first: Int): Page!  tradesExport: String }
  type Page { nodes: [Item!]!  totalCount: Int }
  type Item { name: String  item: Item  items(first: Int): Page!  parts: [Item!]! }`);

const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');
const nested = (count: number, opening: string, inner = 'name') =>
  `{ ${opening.repeat(count)} ${inner} ${'}'.repeat(count)} }`;

function refusalOf(text: string): unknown {
  try {
    boundedParse(text);
    return null;
  } catch (error) {
    return error instanceof GraphQLError ? error.extensions.code : error;
  }
}

const bomb = times(50, (n) => `fragment F${n} on Item { ...F${n + 1} ...F${n + 1} }`);
const chain = times(2000, (n) => `fragment F${n} on Item { ...F${n + 1} }`);
const fragments = times(1000, (n) => `fragment F${n} on Item { f${n} }`);

describe('before validation', () => {
  test.each([
    ['the deepest fields allowed', nested(39, 'item {'), null],
    ['one deeper', nested(40, 'item {'), 'QUERY_TOO_DEEP'],
    [
      'depth that is split over a fragment',
      `${nested(25, 'item {', '...F')} fragment F on Item ${nested(25, 'item {')}`,
      'QUERY_TOO_DEEP',
    ],
    ['the most aliases allowed', `{ ${times(1000, (n) => `a${n}: item { name }`)} }`, null],
    [
      'aliases that a fragment multiplies',
      `{ ${times(40, (n) => `a${n}: item { ...F }`)} } fragment F on Item { ${times(40, (n) => `b${n}: name`)} }`,
      'TOO_MANY_ALIASES',
    ],
    ['a flood of directives', `{ name ${'@skip '.repeat(100_000)} }`, 'TOO_MANY_TOKENS'],
    ['a list nested past the stack', `{ item(a: ${'['.repeat(19_000)}) }`, 'NESTING_TOO_DEEP'],
    ['a long chain of fragments', `{ ...F0 } ${chain}`, 'NESTING_TOO_DEEP'],
    ['a fragment bomb', `{ ...F0 } ${bomb}`, 'TOO_MANY_SELECTIONS'],
    ['one that nothing uses', `{ name } ${bomb}`, 'TOO_MANY_SELECTIONS'],
    ['a field said 100 times', `{ ${'name '.repeat(100)} }`, null],
    ['a field said 15,000 times', `{ ${'name '.repeat(15_000)} }`, 'TOO_MANY_REPEATS'],
    [
      'long arguments to compare',
      `{ ${times(80, () => `item(a: [${'1 '.repeat(200)}])`)} }`,
      'TOO_MANY_REPEATS',
    ],
    [
      'repeats under inline fragments',
      nested(90, '... {', 'name '.repeat(300)),
      'TOO_MANY_REPEATS',
    ],
    [
      'fragments to compare',
      `{ ${times(1000, (n) => `...F${n}`)} } ${fragments}`,
      'TOO_MANY_REPEATS',
    ],
    ['a cycle, which validation reports', '{ ...F } fragment F on Item { ...F }', null],
    ['introspection', getIntrospectionQuery(), null],
  ])('%s', (_name, text, code) => expect(refusalOf(text)).toBe(code));
});

test.each([
  ['{ item { name } }', {}, 1],
  ['{ items { totalCount } }', {}, 1],
  ['{ items { nodes { name } } }', {}, 21],
  ['{ items(first: 5000) { nodes { item { name } } } }', {}, 201],
  ['{ items(first: 10) { ... on Page { nodes { parts { name } } } } }', {}, 41],
  ['query ($n: Int) { items(first: $n) { nodes { name } } }', { n: 70 }, 71],
  ['query ($n: Int = 90) { items(first: $n) { nodes { name } } }', {}, 91],
  ['query ($n: Int = 90) { items(first: $n) { nodes { name } } }', { n: null }, 21],
  ['{ one: tradesExport other: tradesExport }', {}, 4_000_000],
  ['{ items(first: -9) { nodes { name } } }', {}, 1],
])('%s with %j costs %i', (text, variableValues, cost) => {
  expect(costOf({ schema, document: parse(text), variableValues })).toBe(cost);
});

test('nested pages pass while they are sparse, and are stopped when they are full', async () => {
  let [length, read] = [2, 0];
  const items = schema.getQueryType()?.getFields().items;
  const item = { name: 'a', items: () => page() };
  const page = (): object => ({ nodes: () => Array.from({ length }, () => ((read += 1), item)) });
  if (items) items.resolve = page;
  const yoga = createYoga({ schema, plugins: [operationLimits], logging: false });
  const names = times(300, (n) => `a${n}: name`);
  const query = `{ ${'items(first: 100) { nodes {'.repeat(3)} ${names} ${'} }'.repeat(3)} }`;
  const ask = async (): Promise<unknown> =>
    (await yoga.fetch(`http://localhost/graphql?query=${encodeURIComponent(query)}`)).json();

  expect(await ask()).not.toHaveProperty('errors');
  length = 100;
  expect(await ask()).toMatchObject({
    data: null,
    errors: [{ extensions: { code: 'RESULT_TOO_LARGE', limit: 2_000_000 } }],
  });
  expect(read).toBeLessThan(10_000);
});

test('introspection counts towards the size of a result', async () => {
  const fields = times(2500, (n) => `f${n}: Int`);
  const wide = buildSchema(`type Query { ${fields} }`);
  const yoga = createYoga({ schema: wide, plugins: [operationLimits], logging: false });
  const ask = async (query: string): Promise<unknown> =>
    (await yoga.fetch(`http://localhost/graphql?query=${encodeURIComponent(query)}`)).json();

  expect(await ask(getIntrospectionQuery())).not.toHaveProperty('errors');
  const names = times(1000, (n) => `a${n}: name`);
  expect(await ask(`{ __type(name: "Query") { fields { ${names} } } }`)).toMatchObject({
    errors: [{ extensions: { code: 'RESULT_TOO_LARGE' } }],
  });
  expect(introspectionFromSchema(wide)).toHaveProperty('__schema');
});
