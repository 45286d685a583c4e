import { expect, onTestFinished, test } from 'vitest';
import { writeMarketFolder } from '../support/market-folder.ts';
import { startResearchDesk } from '../support/research-desk.ts';
import { NIXTLA_SPENT } from '../support/research-servers.ts';
import { startTestServer } from '../support/test-server.ts';
import { button, panel, textOf, withBrowser } from './browser.ts';
import { inspect, PHONE } from './inspect-screens.ts';

const open = withBrowser();
const { server, api, nixtla, list } = await startResearchDesk({
  OLOSTEP_QUOTA: '100/month',
  MEDIASTACK_API_KEY: 'key-of-the-test',
});

const SPENT = 'Nixtla TimeGPT is unavailable: it says that the quota is used up.';

const analyze = (symbol: string) =>
  api.finish('analyze', { symbols: [list(symbol)], depth: 'MAX' });

test('the Sources page follows what a run spends and meets', async () => {
  const { page, problems } = await open(`${server.url}/sources#TSFM`);
  const card = (name: string) => page.getByRole('article', { name });
  await expect.poll(textOf(card('Olostep'))).toMatch(/Ready.*None yet.*100 left of 100 a month/s);
  expect(await card('TSFM.ai').getAttribute('data-marked')).toBe('true');
  expect(await card('MediaStack').innerText()).toMatch(/Switched off.*OFFLINE is set/s);
  expect(await card('Finnhub').innerText()).toContain('No key');
  const key = page.getByRole('link', { name: 'Add its key: Finnhub' });
  expect(await key.getAttribute('href')).toBe('/settings?field=FINNHUB_API_KEY');

  nixtla.overrideAll(NIXTLA_SPENT);
  await analyze('KSTL');
  await expect.poll(textOf(card('Olostep'))).toContain('99 left of 100 a month');
  await expect.poll(textOf(card('Nixtla TimeGPT'))).toMatch(/Quota used up.*Not asked until/s);
  expect(await card('Nixtla TimeGPT').innerText()).toContain(SPENT);
  expect(await panel(page, 'Who is asked, in order').innerText()).toMatch(
    /Nixtla TimeGPT · quota used up\s+TSFM\.ai\s+The local trend/,
  );
  await inspect(page, 'sources-spent', PHONE);
  expect(problems).toEqual([]);
});

test('with a folder of prices, the page says that it is the only source', async () => {
  const folder = await writeMarketFolder();
  onTestFinished(() => folder.remove());
  const local = await startTestServer({ MARKET_DATA_DIR: folder.directory });
  onTestFinished(() => local.stop());
  const { page } = await open(`${local.url}/sources`);
  await page.getByText('Your folder is the only source').waitFor();
  expect(await panel(page, 'Who is asked, in order').count()).toBe(0);
  await inspect(page, 'sources-folder');
});

test('a run names its forecast’s method, and links to the threads that it read', async () => {
  nixtla.overrideAll(NIXTLA_SPENT);
  const id = await analyze('KSTM');
  const { page, problems } = await open(`${server.url}/runs/${id}?facts=SENTIMENT`);
  const forecast = page.locator('[data-agent=forecast]');
  await expect.poll(textOf(forecast)).toContain('Method: TSFM.ai Chronos-2');
  await expect.poll(() => page.getByText(SPENT).count()).toBe(3);
  await page.getByText('Dashed: the forecast (TSFM.ai Chronos-2)').waitFor();
  expect(await panel(page, 'Sources').innerText()).toMatch(
    /Olostep · dates unknown.*TSFM\.ai Chronos-2, on closes from Yahoo Finance/s,
  );
  expect(await panel(page, 'Facts').getByText('unknown', { exact: true }).count()).toBe(4);

  const sentiment = page.locator('[data-agent=sentiment]');
  await button(page, 'More posts (1)').click();
  await expect.poll(() => sentiment.getByRole('link').count()).toBe(4);
  const hostile = sentiment.getByRole('link', { name: '<script>alert(1)</script>' });
  expect(await hostile.getAttribute('href')).toBe('https://www.reddit.com/r/stocks/comments/c3/x/');
  await inspect(page, 'analysis-sources');

  await forecast.getByRole('link', { name: 'See the sources' }).click();
  await page.getByRole('heading', { name: 'Sources', level: 1 }).waitFor();
  expect(problems).toEqual([]);
});
