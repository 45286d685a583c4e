import { expect, test } from 'vitest';
import { dataSources } from './data-sources.ts';

test('prices are as old as their newest figure, and headlines as their newest text', () => {
  const base = { key: 'key', source: 'Wire', stale: false, value: null };
  expect(
    dataSources([
      { ...base, topic: 'PRICE', unit: 'MONEY', value: 40, asOf: 1, stale: true },
      { ...base, topic: 'PRICE', unit: 'TEXT', asOf: 9 },
      { ...base, topic: 'NEWS', unit: 'TEXT', asOf: 2 },
      { ...base, topic: 'NEWS', unit: 'TEXT', asOf: 3 },
      { ...base, topic: 'FUNDAMENTAL', unit: 'NUMBER', asOf: 9 },
    ]),
  ).toEqual([
    { source: 'Wire', topic: 'PRICE', asOf: 1, stale: true },
    { source: 'Wire', topic: 'NEWS', asOf: 3, stale: false },
  ]);
});
