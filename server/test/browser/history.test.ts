import { expect, test } from 'vitest';
import { FOLDER_END, startDesk } from '../support/desk-fixture.ts';
import {
  accessibilityFaults,
  button,
  downloaded,
  panel,
  textOf,
  untilStatus,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
const { server, api } = await startDesk('MODEL');

test('a run is found, run again, exported and deleted', async () => {
  await api.finish('analyze', {
    symbols: ['ZETA'],
    depth: 'FAST',
    outlook: 'MONTH',
    asOf: FOLDER_END,
  });
  await api.finish('analyze', { symbols: ['ACME.DEMO'], depth: 'PRO' });
  const { page, problems } = await open(`${server.url}/runs?depth=Medium`);
  const listed = () => page.locator('tbody a').allInnerTexts();
  await expect.poll(listed).toEqual(['ACME.DEMO']);
  expect(await page.locator('tbody').innerText()).toContain('Cost unknown');

  await page.getByRole('searchbox', { name: 'Search' }).fill('robotics');
  await button(page, 'Clear the filters').click();
  await expect.poll(listed).toEqual(['ACME.DEMO', 'ZETA']);
  await button(page, 'Asked').click();
  await expect.poll(listed).toEqual(['ZETA', 'ACME.DEMO']);
  await page.reload();
  await expect.poll(listed).toEqual(['ZETA', 'ACME.DEMO']);

  await button(page, 'Run ZETA again').dblclick();
  await untilStatus(page, 'Completed');
  await expect.poll(textOf(panel(page, 'Bull against bear'))).toContain('Not recorded');
  expect(await downloaded(page, 'Download the decision as Markdown')).toMatch(
    /^# Zetaline.*\n\nAs of 2024-06-28 21:00 UTC. Depth: FAST. Outlook: MONTH/,
  );
  expect(await downloaded(page, /^Download facts/)).toMatch(
    /^ZETA,TECHNICAL,rsi14,.*,[\d.]+,NUMBER,/m,
  );

  await page.goto(`${server.url}/runs?search=zeta`);
  await expect.poll(listed).toEqual(['ZETA', 'ZETA']);
  await button(page, 'Delete the run on ZETA').first().click();
  await page.getByRole('dialog').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Delete').click();
  await expect.poll(listed).toEqual(['ZETA']);
  await expect.poll(textOf(page.locator(':focus'))).toBe('1 run found');
  expect((await downloaded(page, 'Download runs as CSV')).split('\r\n')).toEqual([
    expect.stringContaining('id,createdAt,kind'),
    expect.stringContaining(',ANALYZE,COMPLETED,ZETA,'),
  ]);
  expect(problems).toEqual([]);
});
