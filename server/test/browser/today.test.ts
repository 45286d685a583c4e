import { afterAll, expect, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { advanceClock } from '../support/practice.ts';
import { scannerOf } from '../support/scans.ts';
import { startTestServer } from '../support/test-server.ts';
import { traderOf } from '../support/trader.ts';
import { button, panel, textOf, withBrowser } from './browser.ts';

const open = withBrowser();
const server = await startTestServer({ CANDOR_NOW: '2026-04-11T12:00:00Z' });
afterAll(() => server.stop());
const api = apiOf(server);
const symbol = 'NIMB.DEMO';

test('Today follows a month of trading live, and the symbol’s page joins it all up', async () => {
  const { page, problems } = await open(server.url);
  await expect.poll(textOf(page.locator('h1'))).toContain('shows its evidence');
  const tiles = textOf(page.getByRole('list', { name: 'What needs attention' }));

  const trader = traderOf(api);
  await trader.place({ symbol, quantity: '10' });
  const waiting = { type: 'LIMIT', limitPrice: '1', timeInForce: 'UNTIL_CANCELLED' };
  await trader.place({ symbol, quantity: '3', ...waiting });
  await api.finish('analyze', { symbols: [symbol], depth: 'FAST' });
  await expect.poll(tiles).toMatch(/you hold\s+0\s.*Open orders\s+1\s.*New grades\s+0\s.*Off/s);

  for (let week = 0; week < 4; week += 1) await advanceClock(api, 'WEEK');
  // No scan has run, and the jump was three days ago.
  const moves = panel(page, 'Moves in what you hold');
  await expect.poll(textOf(moves)).toMatch(/May 5, 2026\s+Explain\s+\+11\.21%/);
  await scannerOf(api).finish({ date: '2026-05-05', symbols: [symbol] });
  await expect.poll(tiles).toMatch(/you hold\s+1\s.*New grades\s+1\s/s);
  await expect.poll(textOf(panel(page, 'New grades'))).toMatch(/NIMB\.DEMO.*Simulated/s);
  await expect.poll(textOf(moves)).toMatch(/May 5, 2026.*\+11\.21%\s+\+[\d.]+ USD/s);

  await moves.getByRole('link', { name: symbol }).click();
  await page.waitForURL(/symbols/);
  await page.reload();
  await panel(page, 'Chart').locator('canvas').first().waitFor();
  await expect.poll(textOf(panel(page, 'Held on paper'))).toMatch(/NIMB\.DEMO.*\s10\s/s);
  await expect.poll(textOf(panel(page, 'Decisions'))).toMatch(/Apr 11, 2026.*(Right|Wrong)/s);
  await expect.poll(textOf(panel(page, 'Explained moves'))).toMatch(/May 5, 2026\s+\+11\.21%/);
  await expect.poll(textOf(panel(page, 'Trade history'))).toContain('Bought');
  await button(page, /^Cancel/).click();
  await expect.poll(textOf(panel(page, 'Open orders'))).toContain('No order');
  await panel(page, 'Decisions').getByRole('link').click();
  await panel(page, 'Verdict').waitFor();

  await page.getByRole('link', { name: 'Today' }).click();
  await advanceClock(api, 'MONTH');
  await expect.poll(tiles).toMatch(/you hold\s+2\s.*Open orders\s+0\s.*New grades\s+0\s/s);
  expect(problems).toEqual([]);
});

test('a symbol is found in any spelling, and an unknown one says so', async () => {
  const { page } = await open(`${server.url}/symbols/acme.demo`);
  await page.waitForURL(/ACME\.DEMO$/);
  await page.goto(`${server.url}/symbols/NOPE.DEMO`);
  await expect.poll(textOf(page.getByRole('main'))).toContain('No source knows NOPE.DEMO');
});

test('the demo trader, who imported nothing, lands on Today, and the palette leads to a symbol', async () => {
  const { page } = await open(server.url);
  await page.locator('h1').waitFor();
  await page.keyboard.press('Control+k');
  const search = page.getByPlaceholder('Search symbols, runs and pages');
  await search.fill('INDEX.DEMO');
  await button(page, /^Explain a move in INDEX/).waitFor();
  expect(await button(page, /^Trade INDEX/).count()).toBe(0);
  await search.clear();
  await search.pressSequentially('NIMB');
  await button(page, /^Trade NIMB/).waitFor();
  await page.keyboard.press('Enter');
  await page.waitForURL(/symbols\/NIMB/);
  await page.getByRole('link', { name: 'Today' }).click();
  await button(page, 'Profile: Owner').click();
  await page.getByRole('menuitem', { name: 'Demo trader' }).click();
  await button(page, 'Profile: Demo trader').waitFor();
  await expect.poll(textOf(page.locator('h1'))).toBe('Today');
});
