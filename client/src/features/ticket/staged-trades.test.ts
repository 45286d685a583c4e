import { expect, test } from 'vitest';
import { stagedTrades } from './staged-trades.ts';

test.each([
  ['no more than the high', 90.5, '90.5'],
  ['too little more for a sharp fall', 99, '91.35'],
  ['the last price at the high, so that the fees are the loss', 90, '90'],
  ['the last price with no bar', undefined, '90'],
])('the staged buy pays %s', (_, high, price) => {
  expect(stagedTrades(Date.parse('2024-04-08T18:00:00Z'), 90, high)).toMatchObject([
    { side: 'BUY', price, fee: '1', executedAt: '2024-04-08T16:00:00.000Z' },
    { side: 'SELL', price: '90', fee: '1', executedAt: '2024-04-08T18:00:00.000Z' },
  ]);
});
