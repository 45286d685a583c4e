import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { scannerOf } from '../support/scans.ts';
import { button, panel, textOf, untilDialogHasFocus, withBrowser } from './browser.ts';
import { inspect, PHONE } from './inspect-screens.ts';

const open = withBrowser();
const { api, demo, folder, server } = await startDesk('RULES');
const { earningsDay, unexplainedDay, marketDay } = FOLDER_STORY;
const personas = ['buffett', 'trump', 'burry'];

const draftsSchema = z.object({
  nodes: z.array(z.object({ id: z.string(), status: z.string(), content: z.string() })),
});

async function stored(filter = '') {
  const query = `{ drafts(first: 100 ${filter}) { nodes { id status content } } }`;
  return draftsSchema.parse(await api.query(query)).nodes;
}

const countOf = (status: string) => async () => (await stored(`status: ${status}`)).length;

/** Another manager's edit. */
const editElsewhere = (id: string | null, content: string) =>
  demo.query('mutation ($input: DraftEditInput!) { draftEdit(input: $input) { __typename } }', {
    input: { id, content },
  });

/** A new symbol with ZETA's prices, and its two drafts on screen. */
async function openOwnMove(symbol: string) {
  await folder.write(`prices/${symbol}.csv`, await folder.read('prices/ZETA.csv'));
  await api.finish('explain', { symbol, date: unexplainedDay, personas: ['burry'] });
  const tab = await open(`${server.url}/drafts?symbol=${symbol}&status=PENDING`);
  const card = tab.page.getByRole('article', { name: 'Michael Burry parody for X' });
  return { ...tab, card, id: await card.getAttribute('data-draft') };
}

const inside = (parent: Locator, name: string | RegExp) =>
  parent.getByRole('button', { name, exact: true });
const focusedId = (page: Page) => () => page.locator('article:focus').getAttribute('data-draft');

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

beforeAll(async () => {
  for (const { id } of await stored())
    await api.query('mutation ($id: ID!) { draftDecline(input: { id: $id }) { __typename } }', {
      id,
    });
  for (const [symbol, date] of [
    ['ZETA', earningsDay],
    ['ZETA', unexplainedDay],
    ['ZETA', marketDay],
    ['QUIL', marketDay],
    ['SPY', marketDay],
  ])
    await api.finish('explain', { symbol, date, personas });
});

test('thirty drafts are reviewed by keyboard alone', async () => {
  const { page, problems } = await open(`${server.url}/drafts?status=PENDING`);
  const cards = page.getByRole('article');
  const said = textOf(panel(page, 'Review'));
  await expect.poll(() => cards.count()).toBe(30);
  const ids = await Promise.all((await cards.all()).map((card) => card.getAttribute('data-draft')));

  await press(page, '?');
  await expect.poll(textOf(page.getByRole('dialog'))).toContain('Undo your last step');
  await press(page, 'Escape', 'j', 'j', 'k', 'a', 'a', 'd', 'u');
  await expect.poll(said).toContain('Undone');
  await expect.poll(focusedId(page)).toBe(ids[2]);
  expect(await countOf('PENDING')()).toBe(28);

  // Faster than the answers come.
  await press(page, ...Array<string>(10).fill('a'), 'd', 'd', 'x', 'x', 'x', 'Shift+D');
  await expect.poll(said).toContain('Declined 3 drafts');
  await expect.poll(focusedId(page)).toBe(ids[17]);

  await editElsewhere(ids[20] ?? null, 'It doubled, up 104%.');
  await expect.poll(textOf(cards.nth(20))).toContain('104%');
  await press(page, 'Shift+X', 'Shift+A');
  await expect.poll(said).toContain('Approved 12 drafts. 1 refused');
  await expect.poll(focusedId(page)).toBe(ids[20]);
  await expect.poll(textOf(cards.nth(20))).toContain('Approval refused');
  await press(page, 'd');
  await expect.poll(countOf('PENDING')).toBe(0);

  const declined = (await stored('status: DECLINED')).flatMap(({ id }) =>
    ids.includes(id) ? id : [],
  );
  expect(new Set(declined)).toEqual(new Set([...ids.slice(12, 17), ids[20]]));
  await expect.poll(textOf(page.getByRole('main'))).toMatch(/Pending 0\s+Approved 24\s+Declined 9/);
  expect(await cards.count()).toBe(30);
  await page.reload();
  await expect.poll(textOf(page.getByRole('main'))).toContain('Nothing to review');
  expect(problems).toEqual([]);
});

test('typed text outlasts another editor and a reload, and the history shows both', async () => {
  const { page, card, id, problems } = await openOwnMove('EDIT');
  const field = card.getByRole('textbox');
  await inside(card, 'Reprompt').click();
  await expect.poll(textOf(page.getByRole('dialog'))).toContain('needs a model');
  await page.locator('button:focus', { hasText: 'Edit it by hand' }).press('Enter');
  const label = '\n\n[Parody, not Michael Burry.]';
  await field.fill('字'.repeat(141) + label);
  await expect.poll(textOf(card)).toContain('312 of 280 characters: 32 over');

  await field.fill(`My words stand.${label}`);
  await editElsewhere(id, 'Their words stand.');
  await expect.poll(textOf(card)).toContain('It changed while you were editing');
  expect(await card.locator('textarea:focus').inputValue()).toContain('My words');
  await page.reload();
  await inside(card, 'Save mine instead').click();
  await expect.poll(textOf(card)).toMatch(/My words stand.*Revision 3/s);

  await inside(card, 'History').click();
  const history = page.getByRole('dialog');
  await expect
    .poll(textOf(history))
    .toMatch(/Owner edited it.*Demo trader edited it.*Candor wrote it/s);
  expect(await history.locator('del').first().textContent()).toBe('Removed: Their ');
  expect(await history.locator('ins').first().textContent()).toBe('Added: My ');
  await inspect(page, 'draft-history');
  await inside(history, 'Restore revision 2').click();
  await expect.poll(textOf(card)).toMatch(/Their words stand.*Revision 4/s);
  await button(page, 'Undo').click();
  await expect.poll(textOf(card)).toMatch(/My words stand.*Revision 5/s);
  await button(page, 'Undo').click();
  await expect.poll(textOf(card)).toMatch(/Their words stand.*Revision 6/s);
  expect(problems).toEqual([]);
});

test('an added fact clears a post, which goes stale without it', async () => {
  const { page, card, id, problems } = await openOwnMove('FACT');
  await editElsewhere(id, 'It employs 4,100 people & counting.');
  await inside(card, 'Add a fact').click();
  await untilDialogHasFocus(page);
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Fact').fill('It employs 4,100 people.');
  await dialog.getByLabel('Source').fill('Annual report');
  await dialog.getByLabel('Link').fill('the website');
  await inside(dialog, 'Add the fact').click();
  await expect.poll(textOf(dialog)).toContain('must begin with https://');
  await dialog.getByLabel('Link').fill('');
  await inside(dialog, 'Add the fact').click();
  await expect.poll(textOf(page.getByRole('main'))).toContain('Annual report · added by Owner');

  await inside(card, 'Approve').click();
  await expect.poll(textOf(card)).toContain('Approved');
  await button(page, 'Withdraw').click();
  await inside(dialog, 'Withdraw').click();
  await expect.poll(textOf(card)).toMatch(/Pending.*Out of date\s+An added fact was withdrawn/s);
  await dialog.waitFor({ state: 'detached' });
  await inspect(page, 'draft-outdated', PHONE);
  expect(problems).toEqual([]);
});

test('the chart image is a PNG with candles on it, and filters survive a reload', async () => {
  const { page, problems } = await open(`${server.url}/drafts?symbol=QUIL`);
  const saving = page.waitForEvent('download');
  await button(page, /as Chart image$/).click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe(`QUIL-${marketDay}.png`);
  const bytes = JSON.stringify([...(await readFile(await file.path()))]);
  const image =
    await page.evaluate(`createImageBitmap(new Blob([new Uint8Array(${bytes})])).then((image) => {
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 300, image.width, 400);
    const hasRed = data.some((red, at) => at % 4 === 0 && red - data[at + 1] > 100);
    return { width: image.width, height: image.height, hasRed };
  })`);
  // The move was a rise, so only the candles of falling days are red.
  expect(image).toEqual({ width: 1600, height: 900, hasRed: true });

  await page.getByLabel('Persona').selectOption('Donald Trump');
  await page.getByRole('radiogroup', { name: 'Platform' }).getByText('LinkedIn').click();
  await page.getByLabel('Filter by symbol').fill('zeta');
  await page.keyboard.press('Enter');
  await page.waitForURL(/symbol=ZETA/);
  await page.reload();
  await expect.poll(() => page.getByRole('article').count()).toBe(3);
  expect(await page.getByRole('article', { name: 'Trump parody for LinkedIn' }).count()).toBe(3);
  expect(problems).toEqual([]);
});

test('a revised move says so, and a market story names its movers', async () => {
  const { page, card, id } = await openOwnMove('LATE');
  await editElsewhere(id, 'LATE fell 12%.');
  await expect.poll(textOf(card)).toContain('Revision 2');
  await inside(card, 'Approve').click();
  await expect.poll(textOf(card)).toContain('Approved');
  const prices = await folder.read('prices/LATE.csv');
  const corrected = new RegExp(`^${unexplainedDay},.*$`, 'm');
  await folder.write(
    'prices/LATE.csv',
    prices.replace(corrected, `${unexplainedDay},30,30,20,20,20,5000000`),
  );
  await api.finish('explain', { symbol: 'LATE', date: unexplainedDay, personas: [] });
  await expect.poll(textOf(page.getByRole('main'))).toMatch(/Revised.*Pending.*Out of date/s);

  await scannerOf(api).finish({ date: marketDay, symbols: ['ZETA', 'QUIL', 'SPY'] });
  await page.getByRole('link', { name: 'Moves', exact: true }).click();
  await page.getByRole('row', { name: /^LATE.*Revised/ }).waitFor();
  const story = page.getByRole('row', { name: /Market story: ZETA .*QUIL/ });
  await story.getByRole('link', { name: /^SPY/ }).click();
  await expect.poll(textOf(panel(page, 'Biggest movers'))).toMatch(/ZETA.*QUIL/s);
  await inspect(page, 'market-story');
});
