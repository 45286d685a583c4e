import { expect, it } from 'vitest';
import type { Holding } from './holdings.ts';
import { importedHoldingsFor } from './imported-holdings.ts';

const holding = (symbol: string, amount: string, currency = 'USD'): Holding => ({
  symbol,
  isin: null,
  name: null,
  roundTripId: symbol,
  account: 'Any',
  quantity: '1.5',
  cost: { amount, currency },
  openedOn: '2024-01-02',
  mark: null,
});

it('sums accounts, and lists the symbol asked about with the largest three in the commonest currency', () => {
  const { count, listed } = importedHoldingsFor(
    [
      holding('OWN', '0.1'),
      holding('OWN', '0.2'),
      holding('YEN', '900000', 'JPY'),
      holding('SHORT', '-700'),
      ...['100', '300', '200'].map((amount) => holding(`A${amount}`, amount)),
    ],
    ['OWN'],
  );
  expect(count).toBe(6);
  expect(listed.map(({ security }) => security)).toEqual(['SHORT', 'A300', 'A200', 'OWN']);
  expect(listed.at(-1)).toMatchObject({ quantity: '3', cost: { amount: '0.3' } });
});
