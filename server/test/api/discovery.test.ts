import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { apiOf } from '../support/api.ts';
import { advanceClock } from '../support/practice.ts';
import { startTestServer } from '../support/test-server.ts';

const server = await startTestServer({ CANDOR_NOW: '2021-11-10T12:00:00Z' });
afterAll(() => server.stop());
const api = apiOf(server);

const rankingSchema = z.object({
  market: z.string(),
  asOf: z.string(),
  uncheckedFilters: z.array(z.unknown()),
  candidates: z.array(
    z.object({
      score: z.number(),
      closedOn: z.string(),
      marketValue: z.object({ amount: z.coerce.number().min(1e9).max(50e9) }),
      revenueGrowth: z.number().positive(),
      parts: z.array(z.object({ points: z.number() })).length(4),
    }),
  ),
  omissions: z.array(z.object({ symbol: z.string(), reason: z.string() })),
});

const discover = async () =>
  rankingSchema.parse(
    await api.query(`{ discovery { market asOf uncheckedFilters { filter } omissions { symbol reason }
      candidates { score closedOn marketValue { amount } revenueGrowth parts { points } } } }`),
  );

test('offline it ranks the demo market, and keeps the ranking until the clock moves on', async () => {
  const first = await discover();
  expect(first).toMatchObject({ market: 'DEMO', uncheckedFilters: [] });
  expect(first.candidates.length + first.omissions.length).toBe(12);
  expect(first.omissions).toContainEqual({ symbol: 'GLIM.DEMO', reason: 'MARKET_VALUE' });
  const scores = first.candidates.map(({ parts }) => parts.reduce((sum, p) => sum + p.points, 0));
  expect(first.candidates.map(({ score }) => score)).toEqual(scores);
  expect(first.candidates[0]?.closedOn).toBe('2021-11-09');
  expect(await discover()).toEqual(first);

  await advanceClock(api, 'DAY');
  expect((await discover()).candidates[0]?.closedOn).toBe('2021-11-10');
});

test('real companies are unavailable offline, and not an empty list', async () => {
  expect(await api.send('{ discovery(market: REAL) { asOf } }')).toMatchObject({
    errors: [
      { message: expect.stringContaining('OFFLINE is set'), extensions: { code: 'UNAVAILABLE' } },
    ],
  });
});
