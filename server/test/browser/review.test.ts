import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { startAlpacaDesk } from '../support/alpaca-desk.ts';
import { button, downloaded, panel, textOf, untilPreviewed, withBrowser } from './browser.ts';

const open = withBrowser();
const { server, api, model, alpaca, exchange } = await startAlpacaDesk();

async function runOf(action: 'BUY' | 'SELL', symbol: string): Promise<string> {
  model.respond = ({ agent }) =>
    agent === 'manager' ? { fields: { action, confidence: 0.7, size: 0.03 } } : {};
  return `${server.url}/runs/${await api.finish('analyze', { symbols: [symbol], depth: 'FAST' })}`;
}

const reviewLink = (page: Page) => page.getByRole('link', { name: 'Review the order' });
const confirm = (page: Page) => button(page, /^Confirm: /);
const orders = (page: Page) => textOf(panel(page, 'Orders on this decision'));
const ordersOf = (symbol: string) =>
  api.query(`{ orders(symbol: "${symbol}") { nodes { side type } } }`);

test('a BUY is reviewed and confirmed once, with its stop, and its fill leads back to it', async () => {
  const run = await runOf('BUY', 'OAKN.DEMO');
  const { page, problems } = await open(run);
  await reviewLink(page).press('Enter');
  await expect
    .poll(textOf(panel(page, 'The order')))
    .toMatch(/Demo symbols\s+Built-in broker.*Cash\s+100,000.00 USD\s+97,000.00 USD/s);
  expect(await panel(page, 'The decision').innerText()).toMatch(/Size\s+3%/);

  const { page: otherTab } = await open(page.url());
  await confirm(otherTab).waitFor();

  await page.getByRole('checkbox').press('Space');
  await page.keyboard.press('Enter');
  await untilPreviewed(page);
  await button(page, 'Confirm: Buy 3,000.00 USD of OAKN.DEMO').dblclick();
  await expect.poll(orders(page)).toMatch(/Filled\s+Market.*Waiting\s+Protective stop/s);
  await confirm(otherTab).waitFor({ state: 'detached' });

  await page.goBack();
  await expect.poll(textOf(panel(page, 'Verdict'))).toContain('Already ordered');
  await expect.poll(orders(page)).toContain('Protective stop');
  expect(await reviewLink(page).count()).toBe(0);
  await page.goForward();
  await panel(page, 'No further order').waitFor();
  await page.reload();
  await panel(page, 'No further order').waitFor();
  expect(await confirm(page).count()).toBe(0);
  expect(await ordersOf('OAKN.DEMO')).toEqual({
    nodes: [
      { side: 'SELL', type: 'STOP' },
      { side: 'BUY', type: 'MARKET' },
    ],
  });

  await page.goto(`${server.url}/journal`);
  await page.getByRole('link', { name: 'Decision on OAKN.DEMO' }).click();
  await page.waitForURL(`${run}?symbol=OAKN.DEMO`);
  expect(problems).toEqual([]);
});

test('a BUY made while Alpaca is down is flagged, and can be ordered once it is back', async () => {
  alpaca.api.fail('all', { answer: 401 });
  const { page, problems } = await open(await runOf('BUY', 'QUIL'), {
    viewport: { width: 390, height: 800 },
    colorScheme: 'dark',
  });
  await expect
    .poll(textOf(panel(page, 'Verdict')))
    .toMatch(/exposure caps skipped: portfolio unavailable.*Account unavailable/s);
  expect(await reviewLink(page).count()).toBe(0);

  alpaca.api.restore();
  exchange.fillsByItself = false;
  await page.reload();
  await reviewLink(page).click();
  await expect
    .poll(textOf(panel(page, 'The order')))
    .toMatch(/Real symbols\s+Alpaca paper.*Before\s+After/s);
  await confirm(page).click();
  await expect.poll(orders(page)).toContain('Waiting');
  expect(alpaca.api.requests('place')).toHaveLength(1);

  await button(page, 'Cancel the order to buy QUIL').click();
  await expect.poll(orders(page)).toContain('Cancelled');
  await confirm(page).waitFor();
  expect(problems).toEqual([]);
});

test('a SELL of something not held reads Avoid, and offers no order', async () => {
  const { page, problems } = await open(await runOf('SELL', 'ZETA'));
  await page.getByRole('heading', { name: 'Avoid', exact: true }).waitFor();
  expect(await reviewLink(page).count()).toBe(0);

  await page.goto(`${server.url}/runs?search=zeta`);
  await expect.poll(textOf(page.locator('tbody'))).toContain('Avoid');
  expect(await downloaded(page, 'Download runs as CSV')).toContain(',ZETA,SELL,Avoid,');

  await page.goto(`${server.url}/review/nothing`);
  await page.getByText('There is no decision at this address').waitFor();
  expect(problems).toEqual([]);
});
