import { expect, test } from 'vitest';
import type { FactFragment } from '../../api/generated.ts';
import { suppliesOfFacts } from './supplies.ts';

const asOf = '2025-05-20T20:00:00.000Z';
const fact = (topic: FactFragment['topic'], terms: Partial<FactFragment>): FactFragment => ({
  key: 'key',
  symbol: 'ZETA',
  topic,
  label: 'Label',
  unit: 'NUMBER',
  value: null,
  currency: null,
  text: null,
  url: null,
  source: 'Files',
  asOf,
  undated: false,
  stale: false,
  ...terms,
});

test('a note or an unknown figure does not make an old price look fresh', () => {
  const facts = [
    fact('PRICE', { value: '12', asOf: '2025-05-10T20:00:00.000Z', stale: true }),
    fact('PRICE', { unit: 'TEXT', text: 'Reports in July' }),
    fact('PRICE', {}),
  ];
  expect(suppliesOfFacts(facts, asOf)).toEqual([
    { kind: 'Price', source: 'Files', freshness: '10 days old', stale: true },
  ]);
});

test('headlines give the span of their ages', () => {
  const facts = ['2025-05-15T20:00:00.000Z', '2025-05-20T16:00:00.000Z'].map((time) =>
    fact('NEWS', { unit: 'TEXT', asOf: time }),
  );
  expect(suppliesOfFacts(facts, asOf)).toMatchObject([{ freshness: '4 h to 5 days old' }]);
});
