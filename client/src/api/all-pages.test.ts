import { expect, test } from 'vitest';
import { allPages } from './all-pages.ts';
import { MAX_CSV_ROWS } from '../ui/csv-button.tsx';

const readAll = (total: number) =>
  allPages(
    ({ first, after }) => {
      const from = Number(after);
      const end = Math.min(from + first, total);
      const nodes = Array.from({ length: end - from }, (_, index) => from + index);
      const pageInfo = { hasNextPage: end < total, endCursor: String(end) };
      return { toPromise: () => Promise.resolve({ data: { nodes, pageInfo } }) };
    },
    (page) => page,
  );

test('it reads every page once', async () => {
  expect(await readAll(250)).toEqual(Array.from({ length: 250 }, (_, index) => index));
});

test('an endless list stops one page past the limit', async () => {
  expect(await readAll(Infinity)).toHaveLength(MAX_CSV_ROWS + 100);
});
