import { afterAll, expect, test } from 'vitest';
import { addDays, dayOf } from '../../src/domain/time/day.ts';
import { apiOf } from '../support/api.ts';
import { startTestServer } from '../support/test-server.ts';
import { traderOf } from '../support/trader.ts';
import { startYahooServer } from '../support/yahoo-server.ts';

const yahoo = await startYahooServer();
const server = await startTestServer({ YAHOO_BASE_URL: yahoo.url });
const api = apiOf(server);
const trader = traderOf(api);
afterAll(async () => {
  await server.stop();
  await yahoo.close();
});

/** A coin, whose market is open whenever the test runs. */
function quoteAt(price: number) {
  const now = Date.now();
  const today = dayOf(now, 'UTC');
  yahoo.listings.set('BTC-USD', {
    symbol: 'BTC-USD',
    type: 'CRYPTOCURRENCY',
    timeZone: 'UTC',
    hours: ['00:00', '23:59'],
    bars: [
      { date: addDays(today, -1), close: 40_000 },
      { date: today, close: price, at: now },
    ],
    quote: { price, previousClose: 40_000, at: now },
  });
}

test('on live prices a market order fills at once, and a limit order fills with nobody looking', async () => {
  quoteAt(50_000);
  expect(await trader.request({ symbol: 'BTC-USD', notional: '100' })).toMatchObject({
    status: 'FILLED',
    trades: [{ quantity: '0.002', price: { amount: '50000' } }],
  });
  const id = await trader.place({
    symbol: 'BTC-USD',
    quantity: '0.1',
    type: 'LIMIT',
    limitPrice: '49000',
    timeInForce: 'UNTIL_CANCELLED',
  });
  expect(await trader.order(id, 'status')).toEqual({ status: 'ACCEPTED' });
  quoteAt(48_500);
  await expect
    .poll(() => trader.order(id, 'status averagePrice { amount }'))
    .toEqual({
      status: 'FILLED',
      averagePrice: { amount: '48500' },
    });
});

test('while the source is down, orders are refused and a holding is marked stale', async () => {
  quoteAt(48_500);
  await trader.place({ symbol: 'BTC-USD', notional: '100' });
  yahoo.override('all', 503);
  await server.desk.prisma.marketCacheEntry.deleteMany();
  await server.restart();
  expect(await trader.refusal({ symbol: 'BTC-USD', notional: '100' })).toMatch(
    /^No fresh price: Yahoo/,
  );
  expect(await trader.account('positions { stale price { amount } }')).toEqual({
    positions: [{ stale: true, price: { amount: '48500' } }],
  });
});
