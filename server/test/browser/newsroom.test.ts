import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { accessibilityFaults, button, panel, textOf, withBrowser } from './browser.ts';

const open = withBrowser();
const { server, api } = await startDesk('RULES');

const NEWSROOM = `${server.url}/newsroom`;
const { symbol, earningsDay, splitDay } = FOLDER_STORY;

test('a new manager has drafts waiting after one click, and follows the events', async () => {
  const { page, problems } = await open(NEWSROOM);
  const [scan, feed] = [panel(page, 'Scan'), panel(page, 'Live events')];
  const events = feed.getByRole('listitem');
  await feed.getByText('Listening').waitFor();
  await button(page, /^Scan the demo market on/).click();
  await expect.poll(textOf(scan)).toMatch(/Found \d+ unusual moves? among 12 symbols/);
  await expect
    .poll(textOf(feed))
    .toMatch(/Drafts ready\s+\w+\.DEMO · Draft posts\s+\S+\s+6 drafts/);
  expect(await feed.innerText()).toMatch(/Unusual move: [+−][\d.]+%, z-score/);
  expect(await feed.innerText()).toMatch(/Company news.*evidence\s+Correlation 0\.\d\d: “/s);
  expect(await accessibilityFaults(page)).toEqual([]);

  await button(page, 'Pause').click();
  await button(page, 'Clear').click();
  await api.finish('explain', { symbol, date: splitDay });
  await feed.getByText(/Paused · [4-9] waiting/).waitFor();
  expect(await events.count()).toBe(0);
  await button(page, 'Resume').click();
  await expect.poll(textOf(feed)).toMatch(/ZETA · Measure the day\s+\S+\s+Ordinary day/);
  expect(await feed.innerText()).not.toContain('Drafts ready');

  await scan
    .getByRole('link', { name: /\d+ drafts/ })
    .first()
    .click();
  await page.waitForURL(/\/drafts\?status=PENDING/);
  expect(problems).toEqual([]);
});

test('on a phone, a manager analyzes a symbol, pastes a list and sets the schedule', async () => {
  const { page, problems } = await open(NEWSROOM, { viewport: { width: 390, height: 800 } });
  const analysis = panel(page, 'Analyze one symbol');
  await analysis.getByLabel('Donald Trump').uncheck();
  await analysis.getByLabel('Trading day').fill('2024-02-28');
  await analysis.getByLabel('Symbol', { exact: true }).first().fill(symbol);
  await page.keyboard.press('Enter');
  await expect.poll(textOf(analysis)).toContain('An ordinary day');
  await button(page, /^Try Feb 22, 2024/).click();
  await expect.poll(textOf(analysis)).toContain('has 4 drafts');
  expect(await analysis.getByLabel('Trading day').inputValue()).toBe(earningsDay);

  const coverage = panel(page, 'Coverage list');
  await page.getByLabel('Symbols to add').fill('zeta, NOPE\nquil;acme.demo');
  await button(page, 'Add').click();
  await expect
    .poll(textOf(coverage))
    .toMatch(/NOPE: No source knows.*3 covered, of at most 1,000/s);
  expect(await page.getByLabel('Symbols to add').inputValue()).toBe('NOPE');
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
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(problems).toEqual([]);
});
