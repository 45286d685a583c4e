import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { advanceClock } from '../support/practice.ts';
import { traderOf } from '../support/trader.ts';
import {
  accessibilityFaults,
  button,
  field,
  panel,
  textOf,
  untilPreviewed,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
const { server, api, folder } = await startDesk('RULES', { CANDOR_NOW: '2024-06-18T21:30:00Z' });
const trader = traderOf(api);

const PHONE = { viewport: { width: 390, height: 800 }, colorScheme: 'dark' } as const;

const ticket = (page: Page) => textOf(panel(page, 'Order ticket'));
const lastOrder = (page: Page) => textOf(panel(page, 'Your last order'));
const ordersOf = (symbol: string) =>
  api.query(`{ orders(symbol: "${symbol}") { nodes { side quantity status } } }`);
/** A return to the tab reads prices at once. */
const returnTo = (page: Page) =>
  page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');

test('a first visitor finds a symbol, buys it and sells it all, by keyboard', async () => {
  const { page, problems } = await open(`${server.url}/terminal`);
  await expect.poll(textOf(panel(page, 'Chart'))).toContain('Choose a symbol to trade');

  const search = page.getByRole('combobox', { name: 'Find a symbol' });
  await search.fill('rocket');
  await page.getByRole('option', { name: /ACME.DEMO/ }).waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL(/symbol=ACME.DEMO$/);
  await expect.poll(ticket(page)).toMatch(/Demo symbols\s+Built-in broker/);
  await expect.poll(() => search.inputValue()).toBe('');

  await field(page, 'Quantity').fill('5000');
  await expect.poll(ticket(page)).toMatch(/Order cap: .*Daily cap: .*Not enough cash: /s);
  await expect.poll(() => button(page, 'Buy 5,000 ACME.DEMO').isDisabled()).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);

  await field(page, 'Quantity').fill('2.123456789');
  await expect.poll(ticket(page)).not.toContain('Order cap');
  await expect
    .poll(ticket(page))
    .toMatch(/Last price\s+[\d.]+ USD\s+Jun 18, 2024, .* · Demo market/);
  await page.keyboard.press('Enter');
  await expect.poll(lastOrder(page)).toMatch(/Buy 2.123456789 ACME.DEMO\s+Filled/);
  await expect.poll(textOf(panel(page, 'Chart'))).toContain('Bought 2.1235 at');

  await button(page, 'Sell all').press('Enter');
  await button(page, 'Sell 2.123456789 ACME.DEMO').press('Enter');
  await expect
    .poll(textOf(panel(page, 'Trade history')))
    .toMatch(/Sold ACME.DEMO.*2.1235.*USD.*USD.*Bought ACME.DEMO/s);
  expect(await trader.account('positions { symbol }', true)).toEqual({ positions: [] });
  expect(problems).toEqual([]);
});

test('a double click and a retry after a lost answer each make one order', async () => {
  const { page } = await open(`${server.url}/terminal?symbol=nimb.demo`);
  const filled = (quantity: string) => ({ side: 'BUY', quantity, status: 'FILLED' });
  await field(page, 'Quantity').fill('1');
  await untilPreviewed(page);
  await button(page, 'Buy 1 NIMB.DEMO').dblclick();
  await expect.poll(lastOrder(page)).toContain('Filled');
  expect(await ordersOf('NIMB.DEMO')).toEqual({ nodes: [filled('1')] });

  // The same terms again are a new order. It arrives, but neither its answer nor a price comes back.
  await field(page, 'Quantity').fill('1');
  await expect.poll(ticket(page)).toContain('Estimated value');
  await page.route('**/graphql', async (route) => {
    const body = route.request().postData() ?? '';
    if (body.includes('orderPlace')) await route.fetch();
    await (/orderPlace|quote/.test(body) ? route.abort() : route.continue());
  });
  await button(page, 'Buy 1 NIMB.DEMO').click();
  await expect.poll(ticket(page)).toContain('the order may have been placed');
  await returnTo(page);
  await expect.poll(textOf(panel(page, 'Chart'))).toContain('This may be out of date');
  await page.unrouteAll({ behavior: 'wait' });
  await button(page, 'Send it again').click();
  await expect.poll(() => field(page, 'Quantity').inputValue()).toBe('');
  expect(await ordersOf('NIMB.DEMO')).toEqual({ nodes: [filled('1'), filled('1')] });
});

test('on a phone, an order after the close waits, is cancelled, or fills with the next session', async () => {
  const { page, problems } = await open(`${server.url}/terminal?symbol=ZETA&range=6M`, PHONE);
  await expect.poll(ticket(page)).toMatch(/Real symbols\s+Built-in broker/);
  const flagged = page.getByRole('link', { name: /^Feb 22, 2024 \+18/ });
  await field(page, 'Type').selectOption('Limit');
  await field(page, 'Time in force').selectOption('Until cancelled');
  await field(page, 'Quantity').fill('3');
  await field(page, 'Limit price').fill('1000');
  await expect.poll(ticket(page)).toContain('The price is already below your limit');
  await field(page, 'Limit price').fill('10');
  await expect.poll(ticket(page)).toMatch(/30.00 USD.*Waits for the next session/s);
  await button(page, 'Buy 3 ZETA, limit 10').click();
  await expect
    .poll(textOf(panel(page, 'Open orders')))
    .toMatch(/Waiting.*Limit 10.00 USD\s+Until cancelled/s);
  expect(await flagged.getAttribute('href')).toBe('/explain?symbol=ZETA&date=2024-02-22');
  expect(await accessibilityFaults(page)).toEqual([]);
  await panel(page, 'Your last order')
    .getByRole('button', { name: /^Cancel/ })
    .click();
  await expect.poll(lastOrder(page)).toContain('Cancelled');
  await expect.poll(textOf(panel(page, 'Open orders'))).toContain('No order for ZETA');

  await field(page, 'Type').selectOption('Market');
  await page.getByRole('radio', { name: 'Shares' }).press('ArrowRight');
  await field(page, 'Amount').fill('1,500');
  await untilPreviewed(page);
  await button(page, 'Buy 1,500.00 USD of ZETA').click();
  await expect.poll(lastOrder(page)).toContain('Waiting');
  await advanceClock(api, 'DAY');
  await expect.poll(lastOrder(page)).toMatch(/Filled.*for 1,500.00 USD/s);

  await page.getByRole('radio', { name: '6M' }).press('ArrowLeft');
  await page.waitForURL(/range=3M/);
  await flagged.waitFor({ state: 'detached' });
  expect(problems).toEqual([]);
});

test('a foreign price shows its rate, and an unknown symbol has no ticket', async () => {
  const flat = (price: number) =>
    `date,open,high,low,close,volume\n${[17, 18, 19].map((day) => `2024-06-${day},${price},${price},${price},${price},1`).join('\n')}`;
  await folder.write('prices/7777.T.csv', flat(3000));
  await folder.write('prices/JPYUSD=X.csv', flat(0.0064));
  const { page } = await open(`${server.url}/terminal?symbol=7777.T`);
  await field(page, 'Quantity').fill('10');
  await expect.poll(ticket(page)).toMatch(/1 JPY = 0.0064 USD.*JPYUSD=X.*192.00 USD/s);

  await page.getByRole('combobox', { name: 'Find a symbol' }).fill('nosuch');
  await page.keyboard.press('Enter');
  await expect.poll(textOf(panel(page, 'Chart'))).toContain('No source knows NOSUCH');
  expect(await panel(page, 'Order ticket').count()).toBe(0);
});

test('the watchlist is polled, and one failing quote spoils nothing else', async () => {
  await api.query('mutation { watchlistAdd(input: { symbol: "ZETA" }) { __typename } }');
  await api.query('mutation { watchlistAdd(input: { symbol: "QUIL" }) { __typename } }');
  const { page, problems } = await open(`${server.url}/terminal`);
  await page.waitForURL(/symbol=ZETA/);
  const rows = () => panel(page, 'Watchlist').getByRole('listitem').allInnerTexts();
  const priced = (symbol: string): unknown => expect.stringMatching(`^${symbol}\\s+[\\d.]+ USD`);
  await expect.poll(rows).toEqual([priced('ZETA'), priced('QUIL')]);

  const prices = await folder.read('prices/QUIL.csv');
  await folder.write('prices/QUIL.csv', 'not prices\nat all\n');
  await expect.poll(rows).toEqual([priced('ZETA'), expect.stringMatching(/QUIL.csv.*No price/s)]);
  expect(await panel(page, 'Watchlist').innerText()).not.toContain('out of date');
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(page, 'Unwatch').click();
  await expect.poll(rows).toEqual([expect.stringContaining('No price')]);
  await button(page, 'Watch').click();
  await expect.poll(rows).toEqual([expect.stringContaining('No price'), priced('ZETA')]);
  await folder.write('prices/QUIL.csv', prices);
  await returnTo(page);
  await expect.poll(rows).toEqual([priced('QUIL'), priced('ZETA')]);
  await button(page, 'Remove QUIL from the watchlist').press('Enter');
  await expect.poll(rows).toEqual([priced('ZETA')]);
  expect(problems).toEqual([]);
});
