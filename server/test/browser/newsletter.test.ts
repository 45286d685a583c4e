import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { mutate } from '../support/mutate.ts';
import { addNewsletterMarket, addTrade, HOSTILE_HEADLINE, scanDay } from '../support/newsletter.ts';
import { button, textOf, withBrowser } from './browser.ts';
import { inspect, PHONE } from './inspect-screens.ts';

const open = withBrowser();
const { api, folder, server } = await startDesk('RULES');
const { earningsDay, marketDay } = FOLDER_STORY;

const cardOf = (page: Page, name: string) => page.getByRole('article', { name });
const sidebarEntry = (page: Page) => textOf(page.getByRole('link', { name: /^Newsletter/ }));
const titles = (page: Page) => () => page.locator('article h3').allInnerTexts();

beforeAll(async () => {
  await addNewsletterMarket(folder);
  const bought = 'side: BUY, quantity: "10", tradeDate: "2024-01-10"';
  await addTrade(api, 'Main', `symbol: "SPLT", price: "160", ${bought}`);
  await addTrade(api, 'Pension', `symbol: "QUIL", price: "90", ${bought}`);
  await mutate(api, 'watchlistAdd', 'symbol: "ZETA"');
  await api.finish('explain', { symbol: 'ZETA', date: earningsDay, personas: ['buffett'] });
  await api.finish('explain', { symbol: 'SPLT', date: '2024-02-21', personas: [] });
  await scanDay(api, marketDay, ['ZETA', 'QUIL']);
}, 60_000);

test("the manager approves in one window, and the trader's newsletter changes in another", async () => {
  const { page: trader, problems } = await open(`${server.url}/newsletter`);
  const { page: manager } = await open(`${server.url}/drafts?symbol=ZETA`);
  const card = cardOf(trader, 'ZETA on Feb 22, 2024');
  await button(trader, 'Mark all read').click();
  await expect.poll(sidebarEntry(trader)).toBe('Newsletter');
  expect(await card.innerText()).not.toContain('Buffett');
  await trader.evaluate('window.neverReloaded = true');

  const draft = manager.getByRole('article', { name: 'Warren Buffett parody for X' });
  await draft.getByRole('button', { name: 'Approve', exact: true }).click();
  await expect.poll(textOf(card)).toMatch(/Unread.*\[Parody, not Warren Buffett\.\]/s);
  await expect.poll(sidebarEntry(trader)).toMatch(/^Newsletter\s+1\s+unread$/);
  expect(await card.locator('blockquote').count()).toBe(1);

  await expect.poll(textOf(draft)).toContain('Approved');
  await draft.getByRole('button', { name: 'Edit', exact: true }).click();
  await manager.getByLabel('Text of the post').fill('Patience pays.');
  await draft.getByRole('button', { name: /^Save/ }).first().click();
  await expect.poll(() => card.locator('blockquote').count()).toBe(0);
  expect(await trader.evaluate('window.neverReloaded')).toBe(true);
  expect(problems).toEqual([]);
});

test('on a phone, cards tell the effect on a position, and filters survive a reload', async () => {
  const viewport = { width: 390, height: 800 };
  const { page, problems } = await open(`${server.url}/newsletter`, { viewport });
  await expect
    .poll(textOf(cardOf(page, 'SPLT on Feb 21')))
    .toMatch(/\+25\.00%.*z.score.*Main.*10 shares.*\+400\.00\sUSD.*Your coaching/s);
  expect(await cardOf(page, 'SPY on Apr 10').innerText()).toMatch(/Biggest movers.*ZETA.*Pension/s);
  await inspect(page, 'newsletter-market-day', PHONE);

  await page.getByRole('radiogroup', { name: 'Section' }).getByText('Watchlist').click();
  await expect.poll(titles(page)).toEqual(['ZETA +18.00%']);
  await page.reload();
  await expect.poll(titles(page)).toEqual(['ZETA +18.00%']);

  await page.getByLabel('With posts').click();
  await page.getByText('No card matches').waitFor();
  await button(page, 'Clear the filters').click();
  const card = cardOf(page, 'SPLT on Feb 21');
  const mark = card.getByRole('button', { name: /^Mark as/ });
  const before = await mark.innerText();
  await mark.press('Enter');
  await expect.poll(textOf(mark)).not.toBe(before);
  expect(problems).toEqual([]);
});

test("a week's issue downloads as a page in which a headline's markup is text", async () => {
  const { page, problems } = await open(`${server.url}/newsletter?section=WATCHLIST`);
  await cardOf(page, 'ZETA').getByText(HOSTILE_HEADLINE, { exact: true }).waitFor();
  await button(page, 'Download').click();
  const saving = page.waitForEvent('download');
  await button(page, 'Download the issue as HTML').click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe('candor-newsletter-week-2024-02-19.html');

  await page.goto('about:blank');
  await page.setContent(await readFile(await file.path(), 'utf8'));
  expect(await titles(page)()).toEqual(['SPLT +25.00%', 'ZETA +18.00%']);
  expect(await page.locator('body').innerText()).toContain(HOSTILE_HEADLINE);
  expect(await page.locator('script, a').count()).toBe(0);
  expect(problems).toEqual([]);
});
