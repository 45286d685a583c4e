import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { scratchFolder } from '../support/test-database.ts';
import { startTestServer } from '../support/test-server.ts';
import { accessibilityFaults, button, panel, textOf, withBrowser } from './browser.ts';

const open = withBrowser();
const server = await startTestServer();
afterAll(() => server.stop());

const FILE =
  'aa,bb,cc,dd\n03/04/2025 09:30,ZZA,5,10\n04/04/2025 09:30,ZZA,-5,12\n05/04/2025 09:30,ZZA,many,12';

test('a strange file is mapped, asked about, imported and undone, and the sample takes one click', async () => {
  const { page, problems } = await open(`${server.url}/import`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(FILE) });
  for (const [column, label] of Object.entries({
    aa: 'Date',
    bb: 'Symbol',
    cc: 'Quantity',
    dd: 'Price',
  }))
    await page.getByLabel(column, { exact: true }).selectOption({ label });
  await button(page, 'Columns and formats').click();
  await page.getByLabel('Currency of prices').selectOption('EUR');
  await expect
    .poll(textOf(panel(page, 'Preview')))
    .toMatch(/leaves something open\s+.*03\/04\/2025/);
  await page.getByLabel('Dates', { exact: true }).selectOption('DAY_FIRST');
  await page.getByRole('combobox', { name: 'Account name' }).fill('Pension');
  await expect
    .poll(textOf(panel(page, 'Preview')))
    .toContain('Account: Pension · Times in America/Los_Angeles');
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(page, 'Import 2 trades').click();
  await expect
    .poll(textOf(panel(page, 'Imported')))
    .toMatch(/New trades\s+2[^]*Skipped rows[^]*many/i);
  expect(
    await apiOf(server).query('{ trades { nodes { executedAt pnl { amount currency } } } }'),
  ).toMatchObject({
    nodes: [{ executedAt: '2025-04-04T16:30:00.000Z', pnl: { amount: '10', currency: 'EUR' } }, {}],
  });

  await button(page, 'Undo').click();
  await button(page, 'Undo the import').click();
  await expect
    .poll(textOf(panel(page, 'Past imports')))
    .toMatch(/Removed 2 trades of mine.csv[^]*None yet/);

  await button(page, 'Try the sample').click();
  await expect.poll(textOf(panel(page, 'Imported'))).toMatch(/New trades\s+\d{3}/i);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(problems).toEqual([]);
});

test('a file that is dragged onto the page is read, and its year can come first', async () => {
  const { page, problems } = await open(`${server.url}/import`);
  await button(page, 'Choose a file').waitFor();
  // As over plain HTTP from another computer.
  await page.evaluate('delete Crypto.prototype.randomUUID');
  const file = path.join(scratchFolder(), 'dropped.csv');
  await writeFile(file, 'Date,Symbol,Side,Quantity,Price,Costs\n24/03/04,ZZB,Buy,10,50,1.25');
  // The browser's own drag, which drops only where the page has accepted it.
  const browser = await page.context().newCDPSession(page);
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    browser.send('Input.dispatchDragEvent', {
      type,
      x: 700,
      y: 200,
      data: { items: [], files: [file], dragOperationsMask: 1 },
    });
  await drag('dragEnter');
  await drag('dragOver');
  await page.locator('[data-over]').waitFor();
  await drag('drop');
  await expect
    .poll(textOf(panel(page, 'Preview')))
    .toMatch(/dropped.csv[^]*the day or the year comes first/);
  await page.getByLabel('Dates', { exact: true }).selectOption('YEAR_FIRST');
  await button(page, 'Import 1 trade').click();
  await panel(page, 'Imported').waitFor();
  expect(
    await apiOf(server).query(
      '{ trades(filter: { text: "ZZB" }) { nodes { tradeDate fee { amount } } } }',
    ),
  ).toEqual({ nodes: [{ tradeDate: '2024-03-04', fee: { amount: '1.25' } }] });
  expect(problems).toEqual([]);
});
