import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { startTestServer } from '../support/test-server.ts';
import { button, panel, textOf, withBrowser } from './browser.ts';

const open = withBrowser();
const server = await startTestServer();
afterAll(() => server.stop());

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const entryScript = (page: Page) => page.locator('script[type=module]').getAttribute('src');

/** The app as an earlier release served it, under file names that the upgrade takes away. */
async function openEarlierRelease(address: string) {
  // Chromium counts a page that a test has written as one from outside this computer.
  const { page } = await open(`${server.url}/healthz`, { permissions: ['local-network-access'] });
  await page.route(server.url + address, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll('/assets/', '/earlier/');
    await route.fulfill({ response, body });
  });
  await page.route('**/earlier/*', async (route) => {
    const url = route.request().url().replace('/earlier/', '/assets/');
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(server.url + address);
  await button(page, 'Connected').waitFor();
  await page.locator('h1').waitFor();
  return { page, upgrade: () => page.unrouteAll({ behavior: 'wait' }) };
}

test('hashed files are gzipped and kept for good, and the page is checked at each visit', async () => {
  for (const address of ['/', '/symbols/BRK.B']) {
    const { headers } = await fetch(server.url + address);
    expect(headers.get('cache-control')).toBe('no-cache');
    const unchanged = { 'If-None-Match': headers.get('etag') ?? '', 'Cache-Control': 'max-age=0' };
    expect((await fetch(server.url + address, { headers: unchanged })).status).toBe(304);
  }
  const script = /\/assets\/[^"]+\.js/.exec(await (await fetch(server.url)).text())?.[0];
  const { headers } = await fetch(`${server.url}${script}`);
  expect(headers.get('cache-control')).toContain('immutable');
  expect(headers.get('content-encoding')).toBe('gzip');
  expect((await fetch(`${server.url}/assets/gone.js`)).status).toBe(404);
});

test('a page that is asked for while the server is down comes when it is back', async () => {
  await apiOf(server).finish('analyze', { symbols: ['ACME.DEMO'], depth: 'FAST' });
  const { page } = await open(`${server.url}/alerts`);
  await button(page, 'Connected').waitFor();
  await server.restart({
    async whileDown() {
      await button(page, 'Disconnected').waitFor();
      await link(page, 'Runs').click();
      await expect
        .poll(textOf(page.getByRole('main')))
        .toMatch(/connection to the server is lost.*Waiting for the server/s);
    },
  });
  await expect.poll(textOf(panel(page, 'Your runs'))).toContain('ACME.DEMO');
});

test('a tab that outlives an upgrade keeps what is typed, and then becomes the new version', async () => {
  const { page, upgrade } = await openEarlierRelease('/chat');
  await page.getByRole('textbox').fill('Half a question');
  await server.restart({ whileDown: upgrade });
  await page.getByRole('main').getByText('This tab loads the new version').waitFor();
  expect(await page.getByRole('textbox').inputValue()).toBe('Half a question');
  await link(page, 'Runs').click();
  await expect.poll(() => entryScript(page)).toMatch(/^\/assets\//);
  await panel(page, 'Your runs').waitFor();
});

test('a tab that has not noticed an upgrade recovers at the first file that is gone', async () => {
  const { page, upgrade } = await openEarlierRelease('/alerts');
  await upgrade();
  await link(page, 'Runs').click();
  await panel(page, 'Your runs').waitFor();
  expect(await entryScript(page)).toMatch(/^\/assets\//);
});
