import { afterAll, expect, test } from 'vitest';
import { startTestServer } from '../support/test-server.ts';
import { textOf, withBrowser } from './browser.ts';

const server = await startTestServer();
afterAll(() => server.stop());
const open = withBrowser();

test('GraphiQL opens with its examples, and runs one with no request to another host', async () => {
  const { page, problems } = await open(`${server.url}/graphql`);
  await expect
    .poll(() => page.getByRole('tab').allInnerTexts())
    .toEqual(['StartRun', 'FollowFeed', 'MakeHistory', 'BestAnalyst', 'OrderToEvidence', 'Totals']);
  await expect.poll(textOf(page.locator('.graphiql-query-editor'))).toContain('analysisStart');
  await page.locator('.graphiql-execute-button').click();
  await expect.poll(textOf(page.locator('.graphiql-response'))).toContain('Run_');
  expect(problems).toEqual([]);
});
