import { expect, test } from 'vitest';
import { QUERIES_WITH_ID, queriesAbout } from './screen-queries.ts';

test('the benchmark has a value for each variable that a query of the app requires', () => {
  const queries = queriesAbout(new Map(QUERIES_WITH_ID.map((name) => [name, 'an id'])));
  expect(queries.map(({ label }) => label)).toContain('Today');
  const lacking = queries.filter(({ variables }) =>
    Object.values(variables).flat().includes(undefined),
  );
  expect(lacking.map(({ label }) => label)).toEqual([]);
});
