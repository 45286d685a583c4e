import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { addDays, dayOf, isWeekend } from '../../src/domain/time/day.ts';
import { startAlpacaServer } from '../support/alpaca-server.ts';
import { writeFolder } from '../support/market-folder.ts';
import { startRoundMarket } from '../support/round-market.ts';
import { accessibilityFaults, button, downloaded, panel, textOf, withBrowser } from './browser.ts';

const open = withBrowser();
const { server, api, trader, advance, restart } = await startRoundMarket();

const WAITING = { quantity: '5', type: 'LIMIT', limitPrice: '50', timeInForce: 'UNTIL_CANCELLED' };
const main = (page: Page) => textOf(page.getByRole('main'));

const savedLines = async (page: Page, name: string) =>
  (await downloaded(page, `Download ${name} as CSV`)).split('\r\n').slice(1);

/** Alpaca trades only in the present, so its symbol needs prices up to today. */
async function moveToAlpaca() {
  const today = dayOf(Date.now(), 'UTC');
  const days = Array.from({ length: 60 }, (_, index) => addDays(today, index - 59));
  const bars = days.filter((day) => !isWeekend(day)).map((day) => `${day},100,100,100,100,1000`);
  const folder = await writeFolder({
    'prices/ZVX.csv': ['date,open,high,low,close,volume', ...bars].join('\n'),
  });
  const alpaca = await startAlpacaServer({ ZVX: '100' });
  onTestFinished(async () => {
    await alpaca.close();
    await folder.remove();
  });
  await restart({ ...alpaca.environment, CANDOR_NOW: '', MARKET_DATA_DIR: folder.directory });
  return alpaca;
}

test('an empty account leads to a first order, and the page then opens where that was placed', async () => {
  const { page, problems } = await open(`${server.url}/portfolio`, { colorScheme: 'dark' });
  await expect.poll(main(page)).toMatch(/Built-in broker.*100,000\.00.*holds only cash/s);
  await page.waitForURL(/account=real/);

  await trader.place({ symbol: 'ACME.DEMO', notional: '500' });
  await page.getByRole('link', { name: 'Portfolio' }).click();
  await page.waitForURL(/account=demo/);
  await expect.poll(textOf(panel(page, 'Safeguards'))).toMatch(/Today’s buys\s+500\.00/);
  await page.getByRole('radio', { name: 'Demo symbols' }).press('ArrowLeft');
  await page.waitForURL(/account=real/);
  await expect.poll(textOf(panel(page, 'Safeguards'))).toMatch(/Today’s buys\s+0\.00/);
  expect(problems).toEqual([]);
});

test('an account is read, exported, halted and reset, and an order cancelled', async () => {
  await trader.place({ symbol: 'GAP', quantity: '10' });
  await trader.place({ ...WAITING, symbol: 'FLAT' });
  await trader.place({ ...WAITING, symbol: 'FLAT', timeInForce: 'DAY' });
  await advance('WEEK');
  const { page, problems } = await open(`${server.url}/portfolio`);
  const balances = textOf(panel(page, 'Balances'));
  await expect
    .poll(balances)
    .toMatch(/Equity\s+99,700\.00.*Cash\s+98,900\.00.*Available cash\s+98,650\.00/s);
  const curve = panel(page, 'Equity against SPY');
  await expect.poll(textOf(curve)).toMatch(/−0\.30%.*SPY\s+\+2\.00%.*Difference\s+−2\.30%/s);
  await curve.locator('canvas').first().waitFor();
  expect(await panel(page, 'Positions').innerText()).toMatch(/1,100\.00 USD\s+at 110\.00 USD/);
  expect(await panel(page, 'Positions').getByRole('link').getAttribute('href')).toBe(
    '/symbols/GAP',
  );
  await expect.poll(textOf(panel(page, 'History'))).toMatch(/Expired\s+Its session closed/);
  expect(await savedLines(page, 'positions')).toEqual([
    expect.stringMatching(/^GAP,10,10,80,USD,.*,1100,800,-300,/),
  ]);

  await button(page, 'Cancel the order to buy FLAT').press('Enter');
  await expect.poll(balances).toMatch(/Available cash\s+98,900\.00/);
  await expect.poll(textOf(panel(page, 'Open orders'))).toContain('No order is waiting');
  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Open orders');
  expect(await savedLines(page, 'past-orders')).toHaveLength(3);
  await page.getByText('Ledger', { exact: true }).click();
  await expect.poll(textOf(panel(page, 'History'))).toMatch(/Bought 10 GAP.*Opening cash/s);
  expect(await savedLines(page, 'ledger')).toEqual([
    expect.stringMatching(/^2024-03-04,BUY,GAP,.*,10,-1100,98900$/),
    expect.stringContaining('DEPOSIT'),
  ]);

  await page.getByRole('switch').press('Space');
  await expect.poll(main(page)).toContain('New orders are halted');
  await page.getByRole('switch', { checked: true }).waitFor({ state: 'attached' });
  expect(await trader.refusal({ symbol: 'FLAT', quantity: '1' })).toMatch(/halted/i);
  await page.getByRole('switch').press('Space');
  await expect.poll(main(page)).not.toContain('New orders are halted');

  await button(page, 'Reset the account').click();
  await button(page, 'Cancel').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Cancel').press('Enter');
  await expect.poll(textOf(page.locator(':focus'))).toBe('Reset the account');
  expect(await trader.account('cash { amount }')).toEqual({ cash: { amount: '98900' } });
  await page.keyboard.press('Enter');
  await button(page, 'Reset').click();
  await expect.poll(main(page)).toMatch(/Equity\s+100,000\.00.*holds only cash/s);
  await expect.poll(textOf(page.locator(':focus'))).toBe('Portfolio');
  expect(problems).toEqual([]);
});

test('a position whose prices have ended is marked stale', async () => {
  await trader.place({ symbol: 'FLAT', quantity: '10' });
  await advance('MONTH', 3);
  const { page } = await open(`${server.url}/portfolio`);
  await expect.poll(main(page)).toMatch(/On stale prices.*FLAT\s+Stale price\s+Priced Apr 30/s);
});

test('at Alpaca, drift, an outage and a reset each say what happened', async () => {
  const alpaca = await moveToAlpaca();
  await trader.place({ symbol: 'ZVX', quantity: '10' });
  const { page, problems } = await open(`${server.url}/portfolio?account=real`, {
    viewport: { width: 390, height: 800 },
  });
  await expect.poll(main(page)).toMatch(/Alpaca paper.*Cash\s+99,000\.00.*In sync/s);
  expect(await button(page, 'Reset the account').count()).toBe(0);
  async function reconcile() {
    await expect.poll(() => button(page, 'Reconcile now').isEnabled()).toBe(true);
    await button(page, 'Reconcile now').press('Enter');
  }

  const terms = { symbol: 'ZVX', side: 'buy', type: 'limit', time_in_force: 'gtc' };
  const foreign = alpaca.exchange.place({ ...terms, qty: '7', limit_price: '60' });
  await reconcile();
  await expect.poll(main(page)).toMatch(/Out of sync with Alpaca.*Buy 7 ZVX, limit 60\.00/s);
  alpaca.exchange.cancel(foreign.id);
  await api.query('mutation { accountReconcile(input: {}) { __typename } }');
  await expect.poll(main(page)).toContain('In sync');

  alpaca.api.fail('place', { answer: { status: 403, body: { message: 'account is restricted' } } });
  await trader.place({ ...WAITING, symbol: 'ZVX' });
  await expect.poll(textOf(panel(page, 'History'))).toMatch(/Rejected.*account is restricted/s);
  alpaca.api.fail('place', { answer: 'drop' });
  await trader.place({ ...WAITING, symbol: 'ZVX' });
  alpaca.api.fail('all', { answer: 503 });
  await reconcile();
  await expect
    .poll(main(page))
    .toMatch(/Alpaca cannot be reached.*503.*Cash and positions are unknown/s);
  await expect.poll(textOf(panel(page, 'Open orders'))).toMatch(/Buy 5 ZVX.*Unconfirmed.*Alpaca/s);
  expect(await accessibilityFaults(page)).toEqual([]);

  alpaca.exchange.reset();
  alpaca.api.restore();
  await reconcile();
  await expect.poll(main(page)).toMatch(/account was reset or replaced.*Equity\s+100,000\.00/s);
  await button(page, 'Dismiss').click();
  await expect.poll(main(page)).not.toContain('was reset or replaced');
  await page.reload();
  await expect.poll(main(page)).toContain('In sync');
  expect(await main(page)()).not.toContain('was reset or replaced');
  expect(problems).toEqual([]);
});
