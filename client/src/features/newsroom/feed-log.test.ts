import { expect, test } from 'vitest';
import { EMPTY_LOG, KEPT_EVENTS, viewOf, withEntry, type FeedLog } from './feed-log.ts';

const logOf = (count: number) =>
  Array.from({ length: count }, (_, index) => index + 1).reduce<FeedLog<number>>(
    withEntry,
    EMPTY_LOG,
  );

test('a long day keeps only its latest events, newest first', () => {
  const { shown } = viewOf(logOf(1000), null, 0);
  expect([shown.length, shown[0], shown.at(-1)]).toEqual([KEPT_EVENTS, 1000, 801]);
});

test('a pause holds the list still, and counts more than is kept', () => {
  expect(viewOf(logOf(1000), logOf(2), 0)).toEqual({ shown: [2, 1], waiting: 998 });
});

test('clearing during a pause loses none of what waits', () => {
  expect(viewOf(logOf(4), logOf(2), 2)).toEqual({ shown: [], waiting: 2 });
  expect(viewOf(logOf(4), null, 2)).toEqual({ shown: [4, 3], waiting: 0 });
});
