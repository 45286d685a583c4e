import { afterAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/domain/time/instant.ts';
import { startCandor } from '../../src/main.ts';
import { Settings } from '../../src/settings/settings.ts';
import { apiOf, collect } from '../support/api.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { writeMarketFolder } from '../support/market-folder.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { advanceClock, marketNow } from '../support/practice.ts';
import { startTestServer } from '../support/test-server.ts';

const START = '2024-01-30T22:00:00Z';
const folder = await writeMarketFolder();
const server = await startTestServer({ MARKET_DATA_DIR: folder.directory, CANDOR_NOW: START });
const [api, demo] = [apiOf(server), apiOf(server, 'demo')];
afterAll(async () => {
  await server.stop();
  await folder.remove();
});

/** To the hour, since market time runs on while a test does. */
const hourOf = (instant: number) => new Date(instant).toISOString().slice(0, 13);
const hour = async () => hourOf(await marketNow(api));

/** Restarts, and gives the id of the practice that it is then in. */
async function restartAt(CANDOR_NOW: string | undefined) {
  await server.restart({ environment: { CANDOR_NOW } });
  return server.desk.practice?.id;
}

test('each step moves market time, and every source shows the prices of the new time', async () => {
  const priceSchema = z.object({
    quote: z.object({ at: z.string() }),
    prices: z.object({ bars: z.array(z.object({ date: z.string() })) }),
  });
  const lastDays = () =>
    Promise.all(
      ['ZETA', 'ACME.DEMO'].map(async (symbol) => {
        const { quote, prices } = priceSchema.parse(
          await api.query(
            `{ instrument(symbol: "${symbol}") { quote { at } prices(from: "2024-01-01", to: "2024-12-31") { bars { date } } } }`,
          ),
        );
        return [quote.at.slice(0, 10), prices.bars.at(-1)?.date];
      }),
    );
  expect(new Set((await lastDays()).flat())).toEqual(new Set(['2024-01-30']));
  for (const [step, day] of [
    ['DAY', '2024-01-31'],
    ['MONTH', '2024-02-29'],
    ['WEEK', '2024-03-07'],
  ] as const) {
    expect(await advanceClock(api, step)).toMatchObject({
      now: expect.stringContaining(`${day}T22`),
    });
    expect(new Set((await lastDays()).flat())).toEqual(new Set([day]));
  }
});

test('steps at once all count, and each is one event for every user', async () => {
  const [before, after] = [await marketNow(api), await cursorAfterAll(server)];
  await Promise.all(Array.from({ length: 8 }, (_, n) => advanceClock(n % 2 ? api : demo, 'DAY')));
  expect(await hour()).toBe(hourOf(before + 8 * DAY_MS));
  await demo.finish('analyze', { symbols: ['ZETA'], depth: 'FAST' });
  const events = await collect(
    demo.subscribe(
      'subscription ($after: String) { feed(after: $after, topics: [CLOCK, DECISION]) { topic } }',
      { after },
    ),
    (event) => JSON.stringify(event).includes('DECISION'),
  );
  expect(events.slice(0, -1)).toEqual(Array.from({ length: 8 }, () => ({ topic: 'CLOCK' })));
});

test('the same CANDOR_NOW resumes, a later one moves on, and an earlier one begins anew', async () => {
  const first = await restartAt('2023-03-01T12:00:00Z');
  await advanceClock(api, 'WEEK');
  const shown = await marketNow(api);
  expect(await restartAt('2023-03-01T12:00:00Z')).toBe(first);
  expect(await marketNow(api)).toBeGreaterThanOrEqual(shown);
  expect(await hour()).toBe('2023-03-08T12');

  expect(await restartAt('2023-06-01T12:00:00Z')).toBe(first);
  expect(await hour()).toBe('2023-06-01T12');

  expect(await restartAt('2023-05-01T12:00:00Z')).not.toBe(first);
  expect(await hour()).toBe('2023-05-01T12');
  expect(await restartAt('2023-06-01T12:00:00Z')).toBe(first);
});

test('a day with no server ages the clock by under a minute', async () => {
  const id = await restartAt('2022-03-01T12:00:00Z');
  await restartAt(undefined);
  const { prisma } = server.desk;
  const { position } = await prisma.practice.update({
    where: { id },
    data: { markedAt: new Date(Date.now() - DAY_MS) },
  });
  await restartAt('2022-03-01T12:00:00Z');
  const resumed = await server.desk.prisma.practice.findUniqueOrThrow({ where: { id } });
  expect(resumed.position.getTime()).toBeGreaterThan(position.getTime());
  expect(resumed.position.getTime()).toBeLessThan(position.getTime() + MINUTE_MS);
});

test.runIf(POSTGRES_URL)('processes on one Postgres share the clock', async () => {
  const CANDOR_NOW = '2021-06-01T12:00:00Z';
  const id = await restartAt(CANDOR_NOW);
  const other = await startCandor(new Settings({ ...server.environment, CANDOR_NOW }));
  onTestFinished(() => other.stop());
  expect(other.desk.practice?.id).toBe(id);
  await Promise.all([api, apiOf(other), api, apiOf(other)].map((one) => advanceClock(one, 'DAY')));
  await expect.poll(hour).toBe('2021-06-05T12');
  await expect.poll(() => hourOf(other.desk.clock.now())).toBe('2021-06-05T12');
});

test('it is refused past the real time, and without CANDOR_NOW', async () => {
  const recent = Math.floor(Date.now() / HOUR_MS) * HOUR_MS - 2 * DAY_MS;
  await restartAt(new Date(recent).toISOString());
  expect(await advanceClock(api, 'WEEK')).toEqual({
    __typename: 'RefusedError',
    message: expect.stringContaining('cannot pass the real time'),
  });
  expect(await hour()).toBe(hourOf(recent));
  expect(await advanceClock(api, 'DAY')).toMatchObject({ __typename: 'Desk' });

  expect(await restartAt(undefined)).toBeUndefined();
  expect(await advanceClock(api, 'DAY')).toEqual({
    __typename: 'RefusedError',
    message: expect.stringContaining('Set CANDOR_NOW'),
  });
});
