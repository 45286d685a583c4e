import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { apiOf, type Api } from '../support/api.ts';
import { startModelServer, type ModelServer } from '../support/model-server.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { startTestServer, type TestServer } from '../support/test-server.ts';

describe.skipIf(lacksSharedData('known days through the API'))(
  'on real prices and headlines',
  () => {
    let model: ModelServer;
    let server: TestServer;
    let api: Api;
    beforeAll(async () => {
      model = await startModelServer();
      server = await startTestServer({
        MARKET_DATA_DIR: sharedPath('market'),
        LLM_BASE_URL: model.baseUrl,
        LLM_MODEL: 'test-model',
      });
      api = apiOf(server);
    });
    afterAll(async () => {
      await server.stop();
      await model.close();
    });

    test.each([
      [
        'NVDA',
        '2023-05-25',
        6,
        {
          cause: 'COMPANY_NEWS',
          strength: 'STRONG',
          close: { amount: '379.8' },
          statistics: { change: expect.closeTo(0.2437, 4) },
        },
      ],
      [
        'NVDA',
        '2025-01-27',
        6,
        {
          cause: 'UNEXPLAINED',
          newsCovered: false,
          statistics: { change: expect.closeTo(-0.1697, 4) },
        },
      ],
      ['AAPL', '2025-04-09', 6, { cause: 'MARKET' }],
      ['NVDA', '2024-06-10', 0, { cause: null, statistics: { isAnomaly: false } }],
    ])('%s on %s', async (symbol, date, draftCount, move) => {
      const id = await api.finish('explain', { symbol, date });
      const fields =
        'status drafts { status } move { cause strength newsCovered close { amount } statistics { change isAnomaly } }';
      expect(await api.read(id, fields)).toMatchObject({
        status: 'COMPLETED',
        move,
        drafts: Array.from({ length: draftCount }, () => ({ status: 'PENDING' })),
      });
    });

    test('AAPL as of 2025-05-20 is a decision from exactly seven calls', async () => {
      model.requests.length = 0;
      const id = await api.finish('analyze', { symbols: ['AAPL'], asOf: '2025-05-20T20:00:00Z' });
      expect(await api.read(id, 'usage { modelCalls } decisions { priceDate }')).toEqual({
        usage: { modelCalls: 7 },
        decisions: [{ priceDate: '2025-05-20' }],
      });
      expect(model.requests).toHaveLength(7);
    });
  },
);
