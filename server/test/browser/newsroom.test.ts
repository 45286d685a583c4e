import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { button, panel, textOf, withBrowser } from './browser.ts';
import { inspect, PHONE } from './inspect-screens.ts';

const open = withBrowser();
const { server, api } = await startDesk('RULES');

const { symbol, earningsDay, splitDay } = FOLDER_STORY;

test('on a phone, a manager explains a symbol, pauses the feed, pastes a list and sets the schedule', async () => {
  const { page, problems } = await open(`${server.url}/newsroom`, {
    viewport: { width: 390, height: 900 },
  });
  const feed = panel(page, 'Live events');
  await feed.getByText('Listening').waitFor();
  const explaining = panel(page, 'Explain one symbol');
  await explaining.getByLabel('Donald Trump').uncheck();
  await explaining.getByLabel('Trading day').fill('2024-02-28');
  await explaining.getByLabel('Symbol', { exact: true }).first().fill(symbol);
  await page.keyboard.press('Enter');
  await expect.poll(textOf(explaining)).toContain('An ordinary day');
  await button(page, /^Try Feb 22, 2024/).click();
  await expect.poll(textOf(explaining)).toContain('has 4 drafts');
  expect(await explaining.getByLabel('Trading day').inputValue()).toBe(earningsDay);

  await expect.poll(textOf(feed)).toMatch(/^Live events.*Run done.*Drafts ready/s);
  await button(page, 'Pause').click();
  await button(page, 'Clear').click();
  await api.finish('explain', { symbol, date: splitDay });
  await feed.getByText(/Paused · [4-9] waiting/).waitFor();
  expect(await feed.getByRole('listitem').count()).toBe(0);
  await button(page, 'Resume').click();
  await expect.poll(textOf(feed)).toMatch(/ZETA · Measure the day\s+\S+\s+Ordinary day/);
  expect(await feed.innerText()).not.toContain('Drafts ready');

  const coverage = panel(page, 'Coverage list');
  await page.getByLabel('Symbols to add').fill('zeta, NOPE\nquil;acme.demo');
  await button(page, 'Add').click();
  await expect
    .poll(textOf(coverage))
    .toMatch(/NOPE: No source knows.*3 covered, of at most 1,000/s);
  await expect.poll(() => page.getByLabel('Symbols to add').inputValue()).toBe('NOPE');
  await button(page, 'Remove QUIL').click();
  await expect.poll(textOf(coverage)).toContain('2 covered');

  const choices = panel(page, 'Schedule and drafts');
  await choices.getByRole('switch').check();
  await page.getByLabel('Write drafts on').selectOption('Any unusual move');
  await page.getByLabel('Minutes between scans').fill('1');
  await button(page, 'Save').click();
  await expect.poll(textOf(choices)).toContain('must be from 5 to 1440');
  await page.getByLabel('Minutes between scans').fill('60');
  await page.keyboard.press('Enter');
  await expect.poll(textOf(panel(page, 'Scan'))).toMatch(/Next scheduled scan\s+\w+ \d+, \d{4}/);
  expect(await api.query('{ newsroom { scheduled intervalMinutes leastStrength } }')).toEqual({
    scheduled: true,
    intervalMinutes: 60,
    leastStrength: null,
  });
  await inspect(page, 'newsroom-busy', PHONE);
  expect(problems).toEqual([]);
});
