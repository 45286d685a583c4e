import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startModelServer, type ModelServer } from '../support/model-server.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { startTestServer, type TestServer } from '../support/test-server.ts';
import { textOf, panel, submit, untilStatus, withBrowser } from './browser.ts';

describe.skipIf(lacksSharedData('known days in the browser'))(
  'on real prices and headlines',
  () => {
    const open = withBrowser();
    let model: ModelServer;
    let server: TestServer;
    beforeAll(async () => {
      model = await startModelServer();
      server = await startTestServer({ MARKET_DATA_DIR: sharedPath('market') });
    });
    afterAll(() => Promise.all([server.stop(), model.close()]));

    test.each([
      {
        symbol: 'NVDA',
        date: '2023-05-25',
        shows: /\+24\.37%.*379\.80 USD.*Company news\s+Strong evidence/s,
        drafts: 6,
      },
      {
        symbol: 'NVDA',
        date: '2025-01-27',
        shows: /−16\.97%.*Unexplained\s+No news coverage/s,
        drafts: 6,
      },
      { symbol: 'AAPL', date: '2025-04-09', shows: /^The market$/m, drafts: 6 },
      { symbol: 'NVDA', date: '2024-06-10', shows: /An ordinary day/, drafts: 0 },
    ])('$symbol on $date', async ({ symbol, date, shows, drafts }) => {
      const { page, problems } = await open(server.url);
      await submit(page, `/explain?symbol=${symbol}&date=${date}`);
      await untilStatus(page, 'Completed');
      await expect.poll(textOf(panel(page, 'The move'))).toMatch(shows);
      await expect.poll(() => panel(page, 'Drafts').getByRole('article').count()).toBe(drafts);
      expect(problems).toEqual([]);
    });

    test('a PRO replay of AAPL reaches a decision in exactly 7 calls', async () => {
      await server.restart({
        environment: { LLM_BASE_URL: model.baseUrl, LLM_MODEL: 'test-model' },
      });
      const { page } = await open(server.url);
      await submit(page, '/analyze?symbols=AAPL&asOf=2025-05-20T21:00');
      await expect.poll(textOf(panel(page, 'Steps'))).toContain('7 model calls');
      await expect.poll(textOf(panel(page, 'Verdict'))).toMatch(/Apple.*May 20, 2025/s);
      expect(model.requests).toHaveLength(7);
    });
  },
);
