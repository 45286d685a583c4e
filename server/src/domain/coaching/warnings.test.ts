import { describe, expect, it } from 'vitest';
import {
  avenger,
  CHASER,
  flatBar,
  PANICKER,
  recordOf,
  roundTrip,
  SPIKY_MARKET,
} from '../../../test/support/habit-traders.ts';
import type { OrderTerms } from '../orders/order.ts';
import type { Execution } from '../trades/trade.ts';
import { warningsAgainst } from './warnings.ts';

/** Seven flat days follow the last spike. */
const FLAT = ['20', '21', '22', '23', '24', '28', '29'].map((day) =>
  flatBar(`2024-05-${day}`, 100),
);
const NOW = '2024-05-30T15:00Z';

function warn(trades: Execution[], price: string, changes: Partial<OrderTerms> = {}, now = NOW) {
  const terms: OrderTerms = {
    symbol: 'ZVX',
    side: 'BUY',
    type: 'MARKET',
    timeInForce: 'DAY',
    quantity: '10',
    notional: null,
    limitPrice: null,
    stopPrice: null,
    ...changes,
  };
  const history = { ...SPIKY_MARKET, bars: [...SPIKY_MARKET.bars, ...FLAT], dividends: [] };
  const estimate = { terms, quantity: terms.quantity ?? '', value: '1000' };
  const moment = { now: Date.parse(now), practiceId: null };
  return warningsAgainst(recordOf(trades), { estimate, pricing: { history, price } }, moment);
}

const habitsOf = (...order: Parameters<typeof warn>) => warn(...order).map(({ habit }) => habit);

describe('a buy after a loss', () => {
  const loss = roundTrip('2024-05-30T14:50Z', -40);

  it('is told the count and the cost, with the trades behind them', () => {
    const trades = [...avenger(), ...loss];
    const [warning] = warn(trades, '100');
    expect(warning?.message).toBe(
      'Your 15 revenge trades, made in haste or in size after a loss, have cost you 1,200.00 USD. This buy comes sooner after your last loss, or is larger, than is usual for you.',
    );
    const tagged = recordOf(trades).trades.filter((one) => one.emotionalTag === 'REVENGE_TRADE');
    expect(warning?.tradeIds).toEqual(tagged.map(({ id }) => id).toReversed());
  });

  it('is not warned after the usual pause, unless it is oversized', () => {
    const later = '2024-05-30T19:00Z';
    expect(habitsOf([...avenger(), ...loss], '100', {}, later)).toEqual([]);
    expect(habitsOf([...avenger(), ...loss], '100', { quantity: '30' }, later)).toEqual([
      'REVENGE_TRADE',
    ]);
  });

  it('is not warned where the habit has paid, is a few slips, or the last trade won', () => {
    expect(habitsOf([...avenger(80), ...loss], '100')).toEqual([]);
    expect(habitsOf([...avenger().slice(0, 24), ...loss], '100')).toEqual([]);
    expect(habitsOf([...avenger(), ...roundTrip('2024-05-30T14:50Z', 40)], '100')).toEqual([]);
  });
});

it.each<[string, Execution[], string, Partial<OrderTerms>, string[]]>([
  ['a chaser who buys a jump', CHASER, '110', {}, ['FOMO_BUY']],
  ['a chaser whose limit is above the jump', CHASER, '110', { limitPrice: '111' }, ['FOMO_BUY']],
  ['a chaser whose limit waits below it', CHASER, '110', { limitPrice: '100' }, []],
  ['a chaser on a quiet day', CHASER, '100.5', {}, []],
  ['a chaser who sells into a fall', CHASER, '90', { side: 'SELL' }, []],
  ['a panicker who sells into a fall', PANICKER, '90', { side: 'SELL' }, ['PANIC_SELL']],
  ['a panicker who sets a stop', PANICKER, '90', { side: 'SELL', stopPrice: '80' }, []],
  ['a panicker who buys a jump', PANICKER, '110', {}, []],
])('judges %s', (_, trades, price, terms, habits) => {
  expect(habitsOf(trades, price, terms)).toEqual(habits);
});
