import { expect, test } from 'vitest';
import { BLANK, figureIn, termsOf } from './draft.ts';

test.each([
  [' 10 ', '10'],
  ['1,250.50', '1250.5'],
  ['.5', '0.5'],
  ['007.', '7'],
  ['100', '100'],
  ['123456789012.123456789', '123456789012.123456789'],
])('"%s" is read as %s', (typed, figure) => {
  expect(figureIn(typed)).toBe(figure);
});

test.each(['', '.', '0', '0.00', '-1', '1e3', '1,5', '0,500', '1.2.3', 'ten'])(
  '"%s" is no figure',
  (typed) => {
    expect(figureIn(typed)).toBeNull();
  },
);

test('a limit order is not whole without its price', () => {
  expect(termsOf('ZETA', 'BUY', { ...BLANK, type: 'LIMIT', size: '3' })).toBeNull();
});

test('a price left over from a limit order is not sent with a market order', () => {
  const draft = { ...BLANK, unit: 'notional', size: '500', level: '12' } as const;
  expect(termsOf('ZETA', 'BUY', draft)).toMatchObject({
    notional: '500',
    quantity: null,
    limitPrice: null,
    stopPrice: null,
  });
});
