import { expect, it } from 'vitest';
import { checkPassages } from './check-passages.ts';
import { factWriter } from './fact-writer.ts';

const write = factWriter('MOVE', { source: 'Test', asOf: 0, stale: false });
const change = write.figure('change', 'Change on 2024-03-05', 'CHANGE', -0.05);

function keysFor(names: string, summary: string) {
  return checkPassages({ summary }, [write.text('names', 'Known as', names), change]).map(
    ({ text, fact }) => [text, fact?.key ?? null],
  );
}

it.each(['Target', 'Nasdaq, Inc.', 'Phillips 66', '3M', 'C++ (Holdings'])(
  'reads %s as a name, and still checks its move',
  (name) => {
    expect(keysFor(`ZZZ · ${name}`, `${name} fell 5%. ${name} rose 5%.`)).toEqual([
      ['5%', 'change'],
      ['5%', null],
    ]);
  },
);

it('still checks an amount that is spelt like the name', () => {
  expect(keysFor('MMM · 3M', '3M paid $3M.')).toEqual([['$3M', null]]);
});
