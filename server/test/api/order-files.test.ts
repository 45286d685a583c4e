import { utimes } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { addDays, dayOf } from '../../src/domain/time/day.ts';
import { MINUTE_MS } from '../../src/domain/time/instant.ts';
import { startRoundMarket } from '../support/round-market.ts';

const { api, folder, trader, advance, restart } = await startRoundMarket();
const { place, order, account } = trader;
const listActions = (...rows: string[]) =>
  folder.write('corporate_actions.csv', ['symbol,ex_date,type,value', ...rows].join('\n'));

async function buyThenSell(bought: string, sold: string) {
  await listActions();
  await place({ symbol: 'FLAT', quantity: bought });
  await advance('WEEK');
  await place({ symbol: 'FLAT', side: 'SELL', quantity: sold });
  await advance('WEEK');
}

test('a reverse split that is listed after a sale makes no short, and a corrected date no second split', async () => {
  await buyThenSell('100', '50');
  await listActions('FLAT,2024-03-06,split,0.1');
  expect(await account('positions { quantity }')).toEqual({ positions: [{ quantity: '5' }] });
  await listActions('FLAT,2024-03-13,split,0.1');
  expect(await account('positions { quantity }')).toEqual({ positions: [{ quantity: '5' }] });
});

test('a dividend that is listed after the position was closed is still paid', async () => {
  await buyThenSell('10', '10');
  await listActions('FLAT,2024-03-06,dividend,1');
  expect(await account('cash { amount }')).toEqual({ cash: { amount: '100010' } });
});

test('an order whose exchange rate has run out by its fill is rejected with that reason', async () => {
  await folder.write('prices/JPYUSD=X.csv', 'date,close\n2024-02-26,0.0066\n2024-02-27,0.0066');
  const id = await place({ symbol: '7777.T', quantity: '1' });
  await advance('WEEK');
  expect(await order(id)).toMatchObject({
    status: 'REJECTED',
    reason: expect.stringContaining('a rate for JPY on 2024-03-04'),
  });
});

test("a new practice shows nothing of another's orders, and takes its keys again", async () => {
  const terms = { symbol: 'GAP', quantity: '1', idempotencyKey: 'first' };
  const id = await place(terms);
  await advance('WEEK');
  await restart({ CANDOR_NOW: '2024-02-01T22:00:00Z' });
  expect((await api.send('{ orders { totalCount } trades { totalCount } }')).data).toEqual({
    orders: { totalCount: 0 },
    trades: { totalCount: 0 },
  });
  expect(await place(terms)).not.toBe(id);
});

test('a file that was saved earlier in the session gives no fill until it is saved again', async () => {
  await restart({ CANDOR_NOW: undefined });
  const save = async (close: number, at: number) => {
    const today = dayOf(at, 'UTC');
    await folder.write(
      'prices/ETH-USD.csv',
      `date,close\n${addDays(today, -1)},2900\n${today},${close}`,
    );
    await utimes(path.join(folder.directory, 'prices/ETH-USD.csv'), new Date(at), new Date(at));
  };
  await save(3000, Date.now() - 5 * MINUTE_MS);
  const id = await place({ symbol: 'ETH-USD', quantity: '1' });
  expect(await order(id, 'status')).toEqual({ status: 'ACCEPTED' });
  await save(3300, Date.now());
  await expect
    .poll(() => order(id, 'averagePrice { amount }'))
    .toEqual({ averagePrice: { amount: '3300' } });
});
