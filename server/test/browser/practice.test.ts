import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { startRoundMarket } from '../support/round-market.ts';
import { accessibilityFaults, button, panel, textOf, watchText, withBrowser } from './browser.ts';

const open = withBrowser();
const { server, trader, advance, restart } = await startRoundMarket();

const PHONE = { viewport: { width: 390, height: 800 } };
const announced = (page: Page) => () => page.locator('[aria-live=polite]').textContent();

test('a step fills a waiting order, which is told on whatever page is open', async () => {
  await trader.place({ symbol: 'GAP', quantity: '10' });
  const { page, problems } = await open(`${server.url}/usage`, PHONE);
  const practice = textOf(panel(page, 'Practice'));
  await expect.poll(practice).toMatch(/Fri,\s+Mar 1, 2024\s+14:\d\d PST/);

  await button(page, 'Advance a day').press('Enter');
  await expect.poll(announced(page)).toContain('Market time is now Sat, Mar 2, 2024');
  expect(await panel(page, 'Fills').count()).toBe(0);
  await expect.poll(() => button(page, 'Advance a week').isEnabled()).toBe(true);
  // The step's own announcement can come before this one or after it.
  const fill = /^New fill\. Bought 10 GAP at 110\.00 USD$/;
  const fillAnnounced = await watchText(page, '[aria-live=polite]', fill);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect.poll(practice).toMatch(/Sat,\s+Mar 9, 2024/);
  await panel(page, 'Fills').hover();
  await expect.poll(fillAnnounced).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('link', { name: 'See the account' }).click();
  await expect.poll(textOf(panel(page, 'Positions'))).toMatch(/GAP.*−300\.00 USD\s+−27\.27%/s);
  await panel(page, 'Fills').waitFor({ state: 'detached' });

  await button(page, 'Open the menu').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Runs' }).click();
  await page.waitForURL(/\/runs$/);
  expect(problems).toEqual([]);
});

test('a step taken elsewhere moves the clock and the figures on screen', async () => {
  await trader.place({ symbol: 'SPLT', quantity: '10' });
  await advance('WEEK');
  const { page } = await open(`${server.url}/portfolio?account=real`);
  await expect.poll(textOf(panel(page, 'Balances'))).toMatch(/Equity\s+100,000\.00/);
  await advance('MONTH');
  await expect.poll(textOf(panel(page, 'Practice'))).toContain('Apr 8, 2024');
  // Forty shares after the split, each with a dividend of 0.25 and a rise of 10.
  await expect.poll(textOf(panel(page, 'Balances'))).toMatch(/Equity\s+100,410\.00/);
});

test('a step past the real time is refused with the reason', async () => {
  await restart({ CANDOR_NOW: new Date(Date.now() - 3 * 86_400_000).toISOString() });
  const { page } = await open(server.url, { ...PHONE, colorScheme: 'dark' });
  await button(page, 'Advance a week').click();
  await expect.poll(textOf(panel(page, 'Practice'))).toContain('cannot pass the real time');
  await expect.poll(announced(page)).toContain('cannot pass the real time');
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Dismiss').click();
  await expect.poll(textOf(panel(page, 'Practice'))).not.toContain('cannot pass');
});
