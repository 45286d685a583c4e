import type { Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { apiOf } from '../support/api.ts';
import { startModelServer, type ModelServer } from '../support/model-server.ts';
import { startTestServer, type TestServer } from '../support/test-server.ts';
import { button, panel, textOf, untilStatus, withBrowser } from './browser.ts';
import { inspect, PHONE } from './inspect-screens.ts';

const KEY = 'sk-typed-0123456789';
const openTab = withBrowser();
let server: TestServer;
let model: ModelServer;

const row = (page: Page, name: string) => page.locator(`[data-setting=${name}]`);
const box = (page: Page, name: string) => row(page, name).locator('input');
/** `?field=` moves the focus a frame after its box shows. */
const untilRevealed = (page: Page, name: string) =>
  page.locator(`#setting-${name}:focus`).waitFor();
const group = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Groups of settings' }).getByRole('link', { name });

beforeAll(async () => {
  model = await startModelServer({
    respond: ({ authorization }) =>
      authorization === `Bearer ${KEY}` ? {} : { status: 401, error: `Bad key: ${authorization}` },
  });
  model.models = ['large-model', 'small-model'];
  server = await startTestServer({ RISK_MIN_CASH: '0.2' });
});
afterAll(() => Promise.all([server.stop(), model.close()]));
beforeEach(async () => {
  await apiOf(server).query('mutation { settingsReset { __typename } }');
});

test('the set-up leads from RULES to a run on the model, with no reload', async () => {
  const { page, problems } = await openTab(server.url);
  await button(page, 'RULES engine').waitFor();
  await page.evaluate('window.sameLoad = true');
  await page.getByRole('link', { name: 'Set up a model' }).click();
  await page.getByRole('radio', { name: /^Ollama/ }).click();
  const address = page.getByLabel('Address');
  await expect.poll(() => address.inputValue()).toBe('http://localhost:11434/v1');

  await address.fill(new URL(model.baseUrl).origin);
  await button(page, 'List its models').click();
  await button(page, `Use ${model.baseUrl}`).click();
  await button(page, 'List its models').click();
  await panel(page, '2. Connect').getByText('lists 2 models').waitFor();
  await panel(page, '3. Choose a model').getByRole('combobox').click();
  await page.getByRole('option', { name: 'small-model' }).click();

  const last = panel(page, '4. Test and save');
  await page.getByLabel(/^Key/).fill('sk-a-wrong-one');
  await button(page, 'Test').click();
  await expect.poll(textOf(last)).toContain('The key does not work');
  expect(await last.innerText()).not.toContain('sk-a-wrong');
  await inspect(page, 'setup-refused');
  await page.getByLabel(/^Key/).fill(KEY);
  await button(page, 'Test').click();
  await expect.poll(textOf(last)).toContain('answered in the form that runs need');
  await button(page, 'Save').click();
  await button(page, 'Model engine').waitFor();

  model.requests.length = 0;
  await page.getByRole('link', { name: 'Go to Today' }).click();
  await button(page, 'Decide on a demo stock').waitFor();
  expect(await button(page, 'Not now').count()).toBe(0);
  await button(page, 'Decide on a demo stock').click();
  await untilStatus(page, 'Completed');
  expect(new Set(model.requests.map((one) => `${one.model} ${one.authorization}`))).toEqual(
    new Set([`small-model Bearer ${KEY}`]),
  );
  expect(await page.evaluate('window.sameLoad')).toBe(true);
  expect(problems).toEqual([]);
});

test('a bad value is shown beside its field, a save reaches another window, and a reset undoes it', async () => {
  const { page, problems } = await openTab(`${server.url}/settings?field=RISK_MIN_CASH`, {
    viewport: { width: 390, height: 900 },
  });
  const second = await openTab(`${server.url}/settings?group=risk`);
  const cash = row(page, 'RISK_MIN_CASH');
  await expect.poll(textOf(cash)).toContain('From the environment');
  await untilRevealed(page, 'RISK_MIN_CASH');
  await box(second.page, 'RISK_MAX_POSITION').fill('0.05');

  await box(page, 'RISK_MIN_CASH').fill('30');
  await group(page, 'Data sources').click();
  await box(page, 'FINNHUB_API_KEY').fill(KEY);
  expect(await panel(page, 'Data sources').innerText()).toContain('unencrypted in the database');
  await button(page, 'Save').click();
  await expect.poll(textOf(cash)).toContain('Set it to a fraction from 0 to 1');
  await untilRevealed(page, 'RISK_MIN_CASH');
  await inspect(page, 'settings-refused', PHONE);

  await box(page, 'RISK_MIN_CASH').fill('0.3');
  await button(page, 'Save').click();
  await expect.poll(textOf(cash)).toContain('Saved here');
  await expect.poll(() => box(second.page, 'RISK_MIN_CASH').inputValue()).toBe('0.3');
  expect(await box(second.page, 'RISK_MAX_POSITION').inputValue()).toBe('0.05');

  await page.getByRole('searchbox').fill('finnhub key');
  await expect.poll(textOf(row(page, 'FINNHUB_API_KEY'))).toContain('Saved here');
  expect(await box(page, 'FINNHUB_API_KEY').inputValue()).toBe('');
  expect(await page.content()).not.toContain(KEY);

  await button(page, 'Reset all').click();
  await button(page, 'Reset').click();
  await expect.poll(() => box(second.page, 'RISK_MIN_CASH').inputValue()).toBe('0.2');

  await second.page.getByRole('link', { name: 'Runs', exact: true }).click();
  await button(second.page, 'Stay').click();
  await button(second.page, 'Discard').click();
  expect([...problems, ...second.problems]).toEqual([]);
});

test("a role's Test uses what is typed; the demo trader only reads; the offer stays dismissed", async () => {
  const { page, problems } = await openTab(`${server.url}/settings?field=LLM_JUDGE_MODEL`);
  await untilRevealed(page, 'LLM_JUDGE_MODEL');
  await box(page, 'LLM_JUDGE_BASE_URL').fill(model.baseUrl);
  await box(page, 'LLM_JUDGE_API_KEY').fill(KEY);
  await button(page, 'List models').click();
  await page.getByPlaceholder('Choose one').click();
  await page.getByRole('option', { name: 'large-model' }).click();
  await button(page, 'Test').click();
  await expect.poll(textOf(row(page, 'LLM_JUDGE_API_KEY'))).toContain('The model large-model at');
  await button(page, 'Discard').click();

  await group(page, 'Server').click();
  await expect.poll(textOf(row(page, 'OFFLINE'))).toContain('Only the environment can set it');
  expect(await box(page, 'OFFLINE').count()).toBe(0);

  await page.goto(server.url);
  await button(page, 'Not now').click();
  await page.reload();
  await button(page, 'Decide on a demo stock').waitFor();
  expect(await button(page, 'Not now').count()).toBe(0);

  await page.evaluate('localStorage.setItem("candor-profile", "demo")');
  await page.goto(`${server.url}/settings`);
  await row(page, 'LLM_MODEL').waitFor();
  expect(await panel(page, 'Model').locator('input, select').count()).toBe(0);
  expect(await button(page, 'Test').count()).toBe(0);
  expect(problems).toEqual([]);
});
