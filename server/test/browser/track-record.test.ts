import { afterAll, expect, test } from 'vitest';
import { startTestServer } from '../support/test-server.ts';
import { accessibilityFaults, button, panel, textOf, withBrowser } from './browser.ts';

// Early in the demo market, where the sample history is short.
const server = await startTestServer({ CANDOR_NOW: '2021-07-10T12:00:00Z' });
afterAll(() => server.stop());
const open = withBrowser();

test("an empty record leads to the demo trader's, whose calls open their decisions", async () => {
  const { page, problems } = await open(`${server.url}/track-record`, {
    viewport: { width: 390, height: 800 },
  });
  const answer = textOf(panel(page, 'Is this any good?'));
  await expect.poll(answer).toContain('no call has been scored yet');

  await button(page, 'See the demo trader’s record').click();
  await expect.poll(answer).toMatch(/Simulated.*5 graded calls count as 1 independent/s);
  await panel(page, 'Where it does well and badly').getByText('Analyst', { exact: true }).click();
  await button(page, 'Technical: leads and calibration').click();
  await page.waitForURL(/by=ANALYST.*open=|open=.*by=ANALYST/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await panel(page, 'Calls').getByRole('link', { name: 'ACME.DEMO' }).click();
  await page.waitForURL(/\/runs\/Run_.*symbol=ACME\.DEMO/);
  expect(problems).toEqual([]);
});
