import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { startDesk } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';
import {
  accessibilityFaults,
  button,
  downloaded,
  field,
  panel,
  textOf,
  untilDialogHasFocus,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
const { server, api, demo } = await startDesk('RULES');

const dialog = (page: Page) => page.getByRole('dialog');
const rows = (page: Page) => () => panel(page, 'Journal').locator('tbody tr').allInnerTexts();

async function add(input: Record<string, unknown>): Promise<string> {
  const added = await api.query(
    'mutation ($input: TradeAddInput!) { tradeAdd(input: $input) { ... on Trade { id } } }',
    { input },
  );
  return z.object({ id: z.string() }).parse(added).id;
}

test('a trade is typed in, charted across a split, tagged, noted, corrected and deleted', async () => {
  await api.query(
    'mutation { preferencesUpdate(input: { timeZone: "Europe/Berlin" }) { __typename } }',
  );
  const { page, problems } = await open(`${server.url}/journal`);
  await expect.poll(textOf(panel(page, 'Trades'))).toContain('You have no trades');
  await add({ symbol: 'ZETA', side: 'BUY', quantity: '1', price: '200', tradeDate: '2024-05-06' });
  await expect.poll(rows(page)).toEqual([expect.stringContaining('Bought ZETA')]);

  await button(page, 'Type in a trade').click();
  await untilDialogHasFocus(page);
  await dialog(page).getByLabel('Side').selectOption('Sell');
  const typed = { Symbol: 'zeta', Shares: '4', Price: '12,50', Fee: '2.07', Time: '16:33' };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await field(page, 'Trading day').fill('2024-05-20');
  await button(page, 'Add the trade').click();
  await expect.poll(textOf(dialog(page))).toContain('a point before its decimals');
  await field(page, 'Price').fill('75');
  await page.keyboard.press('Enter');
  await expect
    .poll(textOf(dialog(page)))
    .toMatch(
      /Sold 4 ZETA.*16:33 GMT\+2.*\+97.93 USD.*Entry\s+50.00 USD.*share basis of May 20, 2024/s,
    );

  await button(page, 'Change the tag').click();
  await page.getByRole('menuitem', { name: 'Panic sell' }).click();
  await expect.poll(textOf(panel(page, 'Tag'))).toMatch(/Panic sell\s+Corrected by you/);
  await button(page, 'Change the tag').click();
  await page.getByRole('menuitem', { name: 'Let the rules decide' }).click();
  await expect.poll(textOf(panel(page, 'Tag'))).not.toContain('Corrected by you');

  await button(page, 'Correct…').click();
  await field(page, 'Shares').fill('0');
  await page.keyboard.press('Enter');
  await expect.poll(textOf(dialog(page))).toContain('The quantity must be above 0');
  await field(page, 'Shares').fill('3');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect.poll(textOf(dialog(page))).toMatch(/\+72.93 USD.*Shares still open: 1\./s);

  // The form takes the focus to this button as it closes.
  await button(page, 'Correct…').waitFor();
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>Too early</b>');
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await rows(page)())[0]).toContain('<b>Too early</b>');
  expect(await api.query('{ trades(first: 1) { nodes { executedAt } } }')).toEqual({
    nodes: [{ executedAt: expect.stringContaining('2024-05-20T14:33:00') }],
  });

  await page.getByRole('link', { name: 'Sold ZETA' }).press('Enter');
  await button(page, 'Delete…').click();
  await button(page, 'Delete').click();
  await expect.poll(rows(page)).toEqual([expect.stringContaining('Bought ZETA')]);
  await page.getByRole('link', { name: 'Portfolio' }).click();
  await expect.poll(textOf(panel(page, 'Held elsewhere'))).toMatch(/ZETA.*\s4\s+200.00 USD/s);
  expect(problems).toEqual([]);
});

test('a sell beyond the holding has no result until the trader calls it a short', async () => {
  const terms = { account: 'Old', symbol: 'NOSUCH.DEMO', quantity: '10' };
  const sell = await add({ ...terms, side: 'SELL', price: '30', tradeDate: '2024-03-04' });
  await add({ ...terms, side: 'BUY', price: '25', tradeDate: '2024-03-06' });
  const { page, problems } = await open(`${server.url}/journal?trade=${sell}`, {
    viewport: { width: 390, height: 844 },
  });
  await expect.poll(textOf(dialog(page))).toMatch(/Result\s+Unknown.*No source has prices/s);
  await page.getByRole('radio', { name: 'A short sale' }).click();
  await expect.poll(textOf(panel(page, 'Its round trip'))).toMatch(/Short.*2 days.*\+50.00 USD/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Close').click();
  await button(page, /^No prices came for 1 of/).click();
  await expect
    .poll(textOf(page.getByRole('main')))
    .toContain('No source knows this symbol. NOSUCH.DEMO');
  expect(problems).toEqual([]);
});

test('an ISIN is given its symbol once, and all of its trades get their chart', async () => {
  const terms = { account: 'Isin', isin: 'US0000000018', side: 'BUY', quantity: '1', price: '200' };
  const first = await add({ ...terms, tradeDate: '2024-05-06' });
  await add({ ...terms, tradeDate: '2024-05-07' });
  const { page, problems } = await open(`${server.url}/journal?account=Isin`);
  await button(page, 'No symbol, and so no prices, for 1 ISIN').click();
  await field(page, 'US0000000018: 2 trades in USD').fill('mistyped.demo');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await expect.poll(textOf(page.getByRole('main'))).not.toContain('No symbol');

  await page.goto(`${server.url}/journal?account=Isin&trade=${first}`);
  await field(page, 'Symbol for all trades of US0000000018 in USD').fill('zeta');
  await button(page, 'Set the symbol').click();
  await expect.poll(textOf(dialog(page))).toContain('share basis of May 6, 2024');
  await button(page, 'Close').click();
  await expect.poll(rows(page)).toEqual(Array(2).fill(expect.stringContaining('Bought ZETA')));
  expect(problems).toEqual([]);
});

test('the demo trader’s habits lead to the trades behind them, which filter, sort and page', async () => {
  const { page, problems } = await open(`${server.url}/profile`, { colorScheme: 'dark' });
  await button(page, 'Profile: Owner').click();
  await page.getByRole('menuitem', { name: 'Demo trader' }).click();
  const habit = panel(page, 'Your costliest habit');
  await expect
    .poll(textOf(habit))
    .toMatch(/−[\d,.]+ USD\s+on \d+ trades.*Your rate.*Your base rate/s);
  await habit.getByRole('button', { name: /trades behind it/ }).click();
  await button(page, 'All measures of your trading').click();
  await page.getByRole('row', { name: /^Win rate/ }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await field(page, 'Cool-off after a loss').selectOption('30 minutes');
  await button(page, 'Save the rules').click();
  await expect
    .poll(() => demo.query('{ preferences { coolOffMinutes } }'))
    .toEqual({ coolOffMinutes: 30 });

  const day = panel(page, 'Calendar').getByRole('link').first();
  const [date = ''] = (await day.getAttribute('title'))?.split(':') ?? [];
  await day.click();
  await expect.poll(textOf(panel(page, 'Journal'))).toMatch(/\d trades? found/);
  expect((await rows(page)()).filter((row) => !row.includes(date))).toEqual([]);

  await button(page, 'Clear the filters').click();
  await field(page, 'Outcome').selectOption('Losses');
  const sorted = page.locator('th[aria-sort]', { hasText: 'Result' });
  const rowsCome = () => panel(page, 'Journal').locator('[aria-busy=false]').waitFor();
  await button(page, 'Result').click();
  await sorted.waitFor();
  await rowsCome();
  // Next is pressed while the rows of the other order are still shown.
  const answer = createGate();
  await page.route('**/graphql', (route) => answer.opened.then(() => route.continue()));
  await button(page, 'Result').click();
  await panel(page, 'Journal').locator('[aria-busy=true]').waitFor();
  await button(page, 'Next').click();
  answer.open();
  await page.waitForURL(/after=/);
  expect(await sorted.getAttribute('aria-sort')).toBe('ascending');
  await page.reload();
  await expect.poll(textOf(panel(page, 'Journal'))).toContain('Page 2 of');
  const losses = (await rows(page)()).map((row) =>
    Number(/−([\d,.]+) USD$/.exec(row.trim())?.[1]?.replace(',', '')),
  );
  expect(losses).not.toContain(Number.NaN);
  expect(losses).toEqual(losses.toSorted((one, other) => other - one));

  // The button keeps the focus on the first page, where it does nothing.
  await button(page, 'Previous').press('Enter');
  await page.locator('button[aria-disabled=true]:focus', { hasText: 'Previous' }).waitFor();

  const lines = (await downloaded(page, 'Download trades as CSV')).trim().split('\n');
  expect(await demo.query('{ trades(filter: { outcome: LOSS }) { totalCount } }')).toEqual({
    totalCount: lines.length - 1,
  });

  // The row that a page starts after can be deleted meanwhile.
  await page.goto(`${server.url}/journal?view=round-trips&after=gone`);
  await expect.poll(textOf(panel(page, 'Journal'))).toMatch(/round trips in all.*Page 1 of/s);
  expect(problems).toEqual([]);
});
