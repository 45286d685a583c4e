import { afterAll, expect, test } from 'vitest';
import { startTestServer } from '../support/test-server.ts';
import { withBrowser } from './browser.ts';

const server = await startTestServer();
afterAll(() => server.stop());
const open = withBrowser();

const INJECT = `document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))`;

test('the app runs no script that is put into its page, and the tests would hear of it', async () => {
  const { page, violations } = await open(server.url);
  await page.locator('h1').waitFor();
  await page.evaluate(INJECT);
  await expect.poll(() => violations).toEqual([expect.stringContaining('script-src')]);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  violations.length = 0;
});

test("GraphiQL's workers and fonts load under its own policy, and no other script does", async () => {
  const { page, problems, violations } = await open(`${server.url}/graphql`);
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await expect
    .poll(() => page.evaluate('[...document.fonts].some(({ status }) => status === "loaded")'))
    .toBe(true);
  expect([...problems, ...violations]).toEqual([]);
  await page.evaluate(INJECT);
  await expect.poll(() => violations).toHaveLength(1);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  violations.length = 0;
});
