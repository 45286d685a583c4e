import { readdirSync } from 'node:fs';
import path from 'node:path';
import { getIntrospectionQuery, Kind, parse, print, Source, validate, visit } from 'graphql';
import { expect, test } from 'vitest';
import { countTokens } from '../../src/graphql/limits/bounded-parse.ts';
import { costOf } from '../../src/graphql/limits/cost.ts';
import { LIMITS, type LimitCode } from '../../src/graphql/limits/limits.ts';
import { measureShape } from '../../src/graphql/limits/shape.ts';
import { schema } from '../../src/graphql/schema.ts';
import { GRAPHIQL_TABS } from '../../src/http/graphql/graphiql-tabs.ts';
import { appOperations } from '../support/app-operations.ts';

const TYPENAME = { kind: Kind.FIELD, name: { kind: Kind.NAME, value: '__typename' } } as const;

/** As urql sends them, with `__typename` in each selection. */
const ofApp = [...appOperations().values()].map((document) =>
  print(
    visit(document, {
      SelectionSet: {
        leave: (set, _key, parent) =>
          parent && 'operation' in parent
            ? set
            : { ...set, selections: [...set.selections, TYPENAME] },
      },
    }),
  ),
);

function operationsIn(value: unknown): string[] {
  if (typeof value === 'string')
    return /^(query|mutation|subscription|\{) /.test(value) ? [value] : [];
  return typeof value === 'object' && value !== null
    ? Object.values(value).flatMap((inner) =>
        typeof inner === 'string' ? operationsIn(inner) : [],
      )
    : [];
}

/** Each command exports its operations. The entry point would run when imported. */
async function ofCommands(): Promise<string[]> {
  const folder = path.resolve(import.meta.dirname, '../../src/cli');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.ts') && file !== 'candor.ts',
  );
  const modules: object[] = await Promise.all(files.map((file) => import(path.join(folder, file))));
  return modules.flatMap((exported) => Object.values(exported).flatMap(operationsIn));
}

const introspection = getIntrospectionQuery({
  specifiedByUrl: true,
  directiveIsRepeatable: true,
  schemaDescription: true,
  inputValueDeprecation: true,
  oneOf: true,
});

/** Whatever page size a variable may give. */
const FULL_PAGES = new Proxy({}, { get: () => 100 });

test.each([
  ['the app', ofApp, 100],
  ['the commands', await ofCommands(), 18],
  ['GraphiQL', [introspection, ...GRAPHIQL_TABS.map(({ query }) => query)], 5],
])('each operation of %s takes at most half of every limit', (_name, texts, fewest) => {
  expect(texts.length).toBeGreaterThanOrEqual(fewest);
  for (const text of texts) {
    const document = parse(text);
    expect(validate(schema, document), text).toEqual([]);
    const shape = measureShape(document);
    const measures: [LimitCode, number][] = [
      ['TOO_MANY_TOKENS', countTokens(new Source(text))],
      ['QUERY_TOO_DEEP', shape.depth],
      ['NESTING_TOO_DEEP', shape.nesting],
      ['TOO_MANY_ALIASES', shape.aliases],
      ['TOO_MANY_SELECTIONS', shape.selections],
      ['TOO_MANY_REPEATS', shape.comparisons],
      ['QUERY_TOO_COSTLY', costOf({ schema, document, variableValues: FULL_PAGES })],
    ];
    expect(
      measures.filter(([code, used]) => used > LIMITS[code].most / 2),
      text,
    ).toEqual([]);
  }
});
