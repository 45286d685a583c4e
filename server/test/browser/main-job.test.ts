import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { FOLDER_STORY, writeMarketFolder, type MarketFolder } from '../support/market-folder.ts';
import { startTestServer, type TestServer } from '../support/test-server.ts';
import { button, statusOf, textOf, panel, submit, untilStatus, withBrowser } from './browser.ts';

const open = withBrowser();
let folder: MarketFolder;
let server: TestServer;

const MARKUP_HEADLINE = 'Zetaline Robotics beats earnings estimates <script>alert(1)</script>';

beforeAll(async () => {
  folder = await writeMarketFolder();
  const headline = {
    published_at: '2024-02-21T21:05:00Z',
    title: MARKUP_HEADLINE,
    source: 'Test Wire',
    url: 'javascript:alert(2)',
  };
  await folder.write(
    'news/ZETA.jsonl',
    `${JSON.stringify(headline)}\n${await folder.read('news/ZETA.jsonl')}`,
  );
  // A first run on a folder takes a stock that a search for "A" finds.
  await folder.write('prices/ALFA.csv', await folder.read('prices/ZETA.csv'));
  await folder.write(
    'news/ALFA.jsonl',
    JSON.stringify({ ...headline, title: 'ALFA beats earnings estimates', url: null }),
  );
  server = await startTestServer({
    MARKET_DATA_DIR: folder.directory,
    CANDOR_NOW: '2024-06-29T12:00:00Z',
  });
});
afterAll(async () => {
  await server.stop();
  await folder.remove();
});

test('one click on the landing page explains a real move, with its evidence and six drafts', async () => {
  const { page, problems } = await open(server.url, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await expect
    .poll(textOf(page.getByRole('banner')))
    .toMatch(/Practice.*Paper only.*RULES engine.*Connected.*Owner/s);
  await button(page, 'Explain a real move').click();
  await untilStatus(page, 'Completed');
  await expect
    .poll(textOf(panel(page, 'The move')))
    .toMatch(/\+18\.00%.*Company news.*Strong evidence/s);
  await panel(page, 'The move').locator('canvas').first().waitFor();
  await expect.poll(textOf(panel(page, 'Evidence'))).toMatch(/Timing\s+Relevance\s+Magnitude/);
  const drafts = panel(page, 'Drafts').getByRole('article');
  await expect.poll(() => drafts.count()).toBe(6);
  await drafts.first().getByRole('button', { name: 'Copy' }).click();
  await expect
    .poll(() => page.evaluate('navigator.clipboard.readText()'))
    .toContain('Parody, not Warren Buffett');
  expect(problems).toEqual([]);
});

test('when the real market fails, the landing page says why and the demo market is a click away', async () => {
  const prices = await folder.read('prices/ALFA.csv');
  onTestFinished(() => folder.write('prices/ALFA.csv', prices));
  await folder.write('prices/ALFA.csv', `${prices}2024-07-01,oops,1,1,oops,1,1\n`);
  const { page } = await open(server.url);
  await button(page, 'Decide on a real stock').click();
  await expect.poll(textOf(panel(page, 'Buy, hold or sell?'))).toMatch(/ALFA\.csv.*demo market/s);
  await button(page, 'Explain a demo move').click();
  await expect.poll(textOf(panel(page, 'The move'))).toContain('Acme Rocket Works');
});

test('one click decides on a demo stock, and an open detail survives a reload', async () => {
  const { page, problems } = await open(server.url);
  await button(page, 'Decide on a demo stock').dblclick();
  await expect
    .poll(textOf(panel(page, 'Verdict').getByRole('heading', { level: 2 })))
    .toMatch(/^(BUY|HOLD|SELL)$/);
  await untilStatus(page, 'Simulated');
  await expect.poll(statusOf(page, 'risk_gate')).toBe('COMPLETED');
  await page.getByRole('tab', { name: 'Technical' }).click();
  await page.waitForURL(/facts=/);
  await page.reload();
  await expect.poll(textOf(panel(page, 'Facts'))).toMatch(/RSI.*Demo market\s+12 h old/s);
  await page.goto(`${server.url}/runs?kind=ANALYZE`);
  await expect
    .poll(() => page.getByRole('link', { name: 'ACME.DEMO', exact: true }).count())
    .toBe(1);
  expect(problems).toEqual([]);
});

test('the keyboard alone starts a run on two symbols, after an unknown one is refused in its field', async () => {
  const { page, problems } = await open(`${server.url}/analyze`);
  const symbols = page.getByRole('combobox');
  await symbols.pressSequentially('nope\n\n');
  await expect.poll(() => symbols.getAttribute('aria-invalid')).toBe('true');
  await expect.poll(textOf(page.locator('form'))).toContain('No source knows the symbol NOPE');
  await symbols.press('Backspace');
  await symbols.pressSequentially('zeta\nquil\n\n');
  await untilStatus(page, 'Completed');
  await button(page, /^QUIL/).press('Enter');
  await expect.poll(textOf(panel(page, 'Verdict'))).toContain('Quillon Paper Company');
  await expect.poll(textOf(page.getByRole('article', { name: 'News' }))).toContain('No data');
  expect(page.url()).toContain('symbol=QUIL');
  expect(problems).toEqual([]);
});

test('a name leads to its unusual days, and a day with no headlines says so', async () => {
  const { page } = await open(`${server.url}/explain?date=2024-03-16`);
  await page.getByRole('combobox').fill('Zetaline');
  await page.getByRole('option', { name: /ZETA/ }).click();
  await button(page, 'Explain').click();
  await expect.poll(() => page.getByLabel('Trading day').getAttribute('aria-invalid')).toBe('true');
  await button(page, /^Mar 19, 2024/).click();
  await button(page, 'Explain').click();
  await expect.poll(textOf(panel(page, 'The move'))).toMatch(/−12\.00%.*Unexplained/s);
  await expect.poll(textOf(panel(page, 'Evidence'))).toContain('No news coverage');
});

test('an ordinary day ends the run, with its figures', async () => {
  const { page } = await open(server.url);
  await submit(page, `/explain?symbol=ZETA&date=${FOLDER_STORY.splitDay}`);
  await expect.poll(textOf(panel(page, 'The move'))).toMatch(/An ordinary day.*z-score/s);
  await expect.poll(statusOf(page, 'news_correlation')).toBe('SKIPPED');
});

test('markup in a headline stays text, and its script address is no link', async () => {
  const { page, problems } = await open(server.url);
  await submit(page, `/explain?symbol=ZETA&date=${FOLDER_STORY.earningsDay}`);
  await expect.poll(textOf(panel(page, 'Evidence'))).toContain(MARKUP_HEADLINE);
  expect(await page.locator('main script, a[href^="javascript"]').count()).toBe(0);
  expect(problems).toEqual([]);
});

test('the demo trader has a record and a warning, which the owner never sees', async () => {
  const { page, problems } = await open(`${server.url}/journal`);
  await button(page, 'Switch to the demo trader').click();
  await expect.poll(textOf(panel(page, 'Journal'))).toMatch(/\d+ trades in all/);
  await submit(page, `/explain?symbol=ZETA&date=${FOLDER_STORY.earningsDay}`);
  await expect.poll(textOf(panel(page, 'Coaching'))).toContain('A warning from your own record');
  await button(page, 'Profile: Demo trader').click();
  await page.getByRole('menuitem', { name: 'Owner' }).click();
  await expect.poll(textOf(page.locator('h1'))).toBe('No such run');
  expect(problems).toEqual([]);
});

test('a move that a trader explains reaches the manager’s open page', async () => {
  const manager = await open(`${server.url}/drafts?symbol=QUIL`);
  await expect.poll(textOf(manager.page.getByRole('main'))).toContain('No drafts for QUIL');
  const trader = await open(server.url);
  await submit(trader.page, `/explain?symbol=QUIL&date=${FOLDER_STORY.marketDay}&personas=burry`);
  await expect.poll(() => manager.page.getByRole('article').count()).toBe(2);
  await manager.page.getByRole('link', { name: /^QUIL/ }).click();
  await expect.poll(textOf(panel(manager.page, 'The move'))).toContain('The market');
  expect(await panel(manager.page, 'Coaching').count()).toBe(0);
});

test('the run list fills live, and turns its pages both ways', async () => {
  const { page } = await open(`${server.url}/runs?kind=EXPLAIN`);
  await page.locator('h1').waitFor();
  const query = `mutation { moveExplain(input: { symbol: "QUIL", date: "${FOLDER_STORY.splitDay}" }) { __typename } }`;
  for (let count = 0; count < 21; count++)
    await page.request.post(`${server.url}/graphql`, { data: { query } });
  await expect
    .poll(() => page.getByRole('row', { name: /QUIL.*An ordinary day/ }).count())
    .toBe(20);
  await button(page, 'Older').click();
  await expect.poll(textOf(page.getByRole('main'))).toContain('Page 2 of 2');
  await page.reload();
  await button(page, 'Newer').click();
  await expect.poll(textOf(page.getByRole('main'))).toContain('Page 1 of 2');
});

test('the palette is loaded before it is asked for, and finds a new run, and a company by name', async () => {
  const { page } = await open(server.url);
  const scripts = () => page.evaluate(() => performance.getEntries().map(({ name }) => name));
  await expect.poll(scripts).toContainEqual(expect.stringMatching(/palette.*\.js$/));
  await page.keyboard.press('Control+k');
  const search = page.getByPlaceholder('Search symbols, runs and pages');
  await search.waitFor();
  await page.keyboard.press('Escape');
  await search.waitFor({ state: 'detached' });
  await apiOf(server).finish('analyze', { symbols: ['KEST.DEMO', 'FERN.DEMO'], depth: 'FAST' });
  await page.keyboard.press('Control+k');
  await search.fill('KEST');
  await button(page, /^Analysis: KEST.DEMO, FERN.DEMO/).waitFor();
  await search.fill('quillon');
  await button(page, /^Analyze QUIL/).waitFor();
  await page.keyboard.press('Enter');
  await page.waitForURL(/symbols\/QUIL/);
  await page.getByRole('main').getByRole('link', { name: 'Analyze', exact: true }).click();
  await page.waitForURL(/analyze\?symbols=QUIL/);
  await expect.poll(textOf(page.locator('form'))).toContain('QUIL');
});
