import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { createGate } from '../support/gate.ts';
import { startModelServer, type ModelServer } from '../support/model-server.ts';
import { startTestServer, type TestServer } from '../support/test-server.ts';
import {
  accessibilityFaults,
  button,
  panel,
  statusOf,
  submit,
  textOf,
  untilStatus,
  watchText,
  withBrowser,
} from './browser.ts';

const open = withBrowser();
let model: ModelServer;
let server: TestServer;

beforeAll(async () => {
  model = await startModelServer();
  server = await startTestServer({
    LLM_BASE_URL: model.baseUrl,
    LLM_MODEL: 'test-model',
    LLM_PRICES: 'test-model=1/2',
    LLM_MAX_CONCURRENT: '1',
    BUDGET_RUN_USD: '0.03',
    BUDGET_DAY_USD: '5',
  });
});
afterAll(async () => {
  await server.stop();
  await model.close();
});

/** Gives the function that says whether the server still holds the page's incognito run. */
function heldOf(page: Page): () => boolean {
  const id = page.url().replace(/.*Run_/, '');
  return () => server.desk.incognito.find(id) !== undefined;
}

test('a run is estimated, fails, is retried for one call, and shows its cost and prompts', async () => {
  const usage = { prompt_tokens: 200, completion_tokens: 100, total_tokens: 300 };
  model.respond = ({ agent }) => (agent === 'manager' ? { status: 401 } : { usage });
  const { page, problems } = await open(
    `${server.url}/analyze?symbols=ACME.DEMO,NIMB.DEMO,C,D,E&depth=MAX`,
    { permissions: ['clipboard-read', 'clipboard-write'] },
  );
  await expect
    .poll(textOf(panel(page, 'Estimate')))
    .toMatch(/Estimate: 0\.\d+ USD.*5\.00 USD is left.*over the budget for a run/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await submit(page, '/analyze?symbols=ACME.DEMO&depth=FAST');
  await untilStatus(page, 'Failed');

  model.respond = () => ({ usage });
  await button(page, 'Retry failed steps').click();
  await expect
    .poll(textOf(panel(page, 'Usage')))
    .toMatch(/Cost\s+0\.0004 USD\s+Model calls\s+1\s+Reused replies\s+2/);
  await button(page, 'By role and agent').click();
  await button(page, 'Exact prompts and replies').click();
  await button(page, /Technical.*Reused from the earlier run/).waitFor();
  await button(page, /Manager/).click();
  const saidCopied = await watchText(page, 'body', /Copied/);
  await button(page, 'Copy the prompt').click();
  await expect.poll(saidCopied).toBe(true);
  const copied = await page.evaluate('navigator.clipboard.readText()');
  expect(copied).toContain('ACME.DEMO');
  expect(JSON.stringify(model.requests.at(-1))).toContain(JSON.stringify(copied));
  await expect.poll(textOf(panel(page, 'Sources'))).toMatch(/Price\s+Demo market.*test-model/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('link', { name: 'Open the earlier run' }).click();
  await page.getByRole('link', { name: 'Open its retry' }).waitFor();

  await apiOf(server, 'demo').finish('analyze', { symbols: ['OAKN.DEMO'], depth: 'FAST' });
  await page.goto(`${server.url}/usage`);
  await expect.poll(textOf(panel(page, 'Months'))).toMatch(/3\s+2\s+600\s+300\s+0\.0012 USD/);
  await expect
    .poll(textOf(panel(page, 'Everyone, this month')))
    .toMatch(/Demo trader\s+3\s+0\s+600\s+300\s+0\.0012 USD/);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(problems).toEqual([]);
});

test('a step that waits for its turn says so, and the usage arrives with the end', async () => {
  const gate = createGate();
  model.respond = () => gate.opened.then(() => ({}));
  const { page } = await open(server.url);
  await submit(page, '/analyze?symbols=ACME.DEMO&depth=FAST&fresh=true');
  const waiting = page.locator('[data-waiting][data-status=RUNNING]');
  await expect.poll(textOf(waiting)).toContain('Waiting for its turn');
  await expect.poll(textOf(panel(page, 'Steps'))).toContain('answering other requests');
  gate.open();
  await expect.poll(textOf(panel(page, 'Usage'))).toMatch(/Model calls\s+3\s+Reused replies\s+0/);
  await expect.poll(() => waiting.count()).toBe(0);
});

test('an incognito run leaves its symbols nowhere in the browser, and is dropped with its route', async () => {
  model.respond = () => ({});
  const { page, problems } = await open(`${server.url}/analyze?depth=FAST`);
  const addresses: string[] = [];
  const naming: string[] = [];
  page.on('framenavigated', (frame) => addresses.push(frame.url()));
  page.on('request', (request) => {
    if (/acme|nimb/i.test(request.postData() ?? '')) naming.push(request.postData() ?? '');
  });
  await page.getByRole('switch', { name: 'Incognito' }).press('Space');
  await page.waitForURL(/incognito=true/);
  await page.getByRole('combobox').fill('acme');
  await page.getByRole('option', { name: /ACME\.DEMO/ }).click();
  await page.getByRole('combobox').fill('nimb.demo');
  await button(page, 'Analyze incognito').press('Enter');
  await untilStatus(page, 'Completed');
  await button(page, /^NIMB/).click();
  await panel(page, 'Verdict').getByRole('figure', { name: /NIMB/ }).waitFor();
  await expect.poll(textOf(page.getByRole('main'))).toContain('Leaving or reloading this page');

  const traces = await page.evaluate(`JSON.stringify([
    document.title, localStorage, sessionStorage, history.state, [...document.links].map(String),
  ])`);
  expect(JSON.stringify([traces, addresses])).not.toMatch(/acme|nimb/i);
  expect(naming).not.toEqual([]);
  expect(naming.filter((body) => !body.includes('"incognito":true'))).toEqual([]);

  const held = heldOf(page);
  expect(held()).toBe(true);
  await page.getByRole('link', { name: 'Runs', exact: true }).click();
  await expect.poll(held).toBe(false);
  await page.goBack();
  await expect.poll(textOf(page.locator('h1'))).toBe('Run dropped');
  expect(problems).toEqual([]);
});

test('what was typed into the palette while incognito is not searched for on the page before', async () => {
  const { page } = await open(`${server.url}/alerts`);
  const bodies: string[] = [];
  page.on('request', (request) => bodies.push(request.postData() ?? ''));
  await page.getByRole('link', { name: 'Analyze', exact: true }).click();
  await page.getByRole('switch', { name: 'Incognito' }).press('Space');
  await page.waitForURL(/incognito=true/);
  const search = page.getByPlaceholder('Search symbols, runs and pages');
  await page.keyboard.press('Control+k');
  await search.fill('quillon');
  await page.getByText('Symbols are not searched from an incognito page').waitFor();
  await page.goBack();
  await search.waitFor({ state: 'detached' });

  await page.keyboard.press('Control+k');
  await search.fill('acme');
  await button(page, /^Analyze ACME/).waitFor();
  expect(bodies.filter((body) => body.includes('quillon'))).toEqual([]);
});

test('unloading the page drops an incognito run at work, and its address says so', async () => {
  const never = new Promise<never>(() => {});
  model.respond = ({ agent }) => (agent === 'manager' ? never : {});
  const { page } = await open(server.url);
  await submit(page, '/analyze?incognito=true&symbols=ACME.DEMO&depth=FAST');
  await expect.poll(statusOf(page, 'manager')).toBe('RUNNING');
  const [address, held] = [page.url(), heldOf(page)];
  expect(held()).toBe(true);
  // The same event as when a tab closes, whose last request the headless shell does not always send.
  await page.goto('about:blank');
  await expect.poll(held).toBe(false);
  const later = await open(address);
  await expect.poll(textOf(later.page.getByRole('main'))).toContain('incognito run was dropped');
});
