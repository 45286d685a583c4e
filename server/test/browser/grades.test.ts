import { expect, test } from 'vitest';
import { startDesk } from '../support/desk-fixture.ts';
import { button, panel, textOf, withBrowser } from './browser.ts';

const { server, api } = await startDesk('MODEL');
const open = withBrowser();

const replay = (asOf: string) => api.finish('analyze', { symbols: ['ZETA'], asOf, depth: 'FAST' });

test('a decision shows its grade, lessons and provenance, and the history its grade in words', async () => {
  await replay('2024-01-10T21:00:00Z');
  const graded = await replay('2024-03-01T21:00:00Z');
  await replay('2024-06-20T21:00:00Z');
  const { page, problems } = await open(`${server.url}/runs/${graded}`);

  const grade = textOf(panel(page, 'Grade'));
  await button(page, 'The manager saw 1 lesson').click();
  await expect.poll(grade).toMatch(/weak evidence.*The BUY on ZETA from 2024-01-11/s);
  expect(await grade()).toMatch(
    /The BUY proved (right|wrong).*Mar 4, 2024.*Apr 2, 2024.*No change.*test-model · prompt version \w{8}/s,
  );

  await page.goto(`${server.url}/runs`);
  await expect
    .poll(textOf(page.locator('tbody')))
    .toMatch(/Grade awaits prices.*(Right|Wrong)[^:]*: (beat|trailed) SPY by [\d.]+%/s);
  expect(problems).toEqual([]);
});
