import { expect, test } from 'vitest';
import { z } from 'zod';
import { profileOf } from '../../src/domain/coaching/profile.ts';
import {
  resultsByDay,
  resultsByHour,
  resultsByTag,
  resultsByWeekday,
} from '../../src/domain/coaching/results.ts';
import { finish } from '../../src/domain/work/work.ts';
import { presentRecord } from '../../src/services/trades/present-record.ts';
import { Records } from '../../src/services/trades/records.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { avenger, roundTrip, storeTrades } from '../support/habit-traders.ts';
import { advanceClock } from '../support/practice.ts';

const { server, api, demo } = await startDesk('RULES', { CANDOR_NOW: '2024-04-08T21:30:00Z' });
const { desk } = server;
await storeTrades(desk, [...avenger(), ...roundTrip('2024-05-01T15:00Z', 5)]);
const { id: ownerId } = await desk.prisma.user.findUniqueOrThrow({ where: { profile: 'OWNER' } });

const read = () => desk.records.read(ownerId);
const id = (await read()).trades[0]?.id ?? '';
const update = (input: object) =>
  api.query(
    'mutation ($input: TradeUpdateInput!) { tradeUpdate(input: $input) { __typename ... on Trade { note } } }',
    { input: { id: `Trade_${id}`, ...input } },
  );
const otherProcess = () => new Records(desk.prisma, desk.clock, desk.practice?.id ?? null);

test("a note's edit works nothing out again, and shows everywhere", async () => {
  const other = otherProcess();
  const [whole, present] = [await read(), await presentRecord(desk, ownerId)];
  await other.read(ownerId);
  for (const note of ['A tip.', null, 'A hunch.']) {
    const [updated] = await Promise.all([update({ note }), read(), read()]);
    expect(updated).toEqual({ __typename: 'Trade', note });
    expect(await read()).toBe(whole);
    expect(await presentRecord(desk, ownerId)).toBe(present);
    const past = await desk.records.readAsOf(ownerId, '2023-11-02');
    for (const { trades } of [whole, present, past, await other.read(ownerId)])
      expect(trades[0]?.note).toBe(note);
  }
  expect(await update({ id: 'Trade_none', note: 'A' })).toEqual({ __typename: 'NotFoundError' });
});

test('a note hides no other change, and reaches a record that is being worked out', async () => {
  await otherProcess().editNote(ownerId, (await read()).trades[1]?.id ?? '', 'Theirs');
  await update({ note: 'Mine' });
  expect((await read()).trades.slice(0, 2)).toMatchObject([{ note: 'Mine' }, { note: 'Theirs' }]);

  const fresh = otherProcess();
  await Promise.all([fresh.read(ownerId), fresh.editNote(ownerId, id, 'Meanwhile')]);
  expect((await fresh.read(ownerId)).trades[0]?.note).toBe('Meanwhile');

  await update({ note: 'Both', emotionalTag: 'FOMO_BUY' });
  expect((await read()).trades[0]).toMatchObject({ note: 'Both', emotionalTag: 'FOMO_BUY' });
});

test('results are worked out once for a profile, and for each time zone', async () => {
  const profile = profileOf(await read());
  const works = () => [
    resultsByTag(profile),
    resultsByWeekday(profile),
    resultsByHour(profile, 'UTC'),
    resultsByDay(profile, {}),
  ];
  for (const work of works()) finish<unknown>(work);
  expect(works().map((work) => work.next().done)).toEqual([true, true, true, true]);
  const firstHour = (zone: string) => finish(resultsByHour(profile, zone))[0]?.key;
  expect([firstHour('UTC'), firstHour('Europe/Berlin')]).toEqual([14, 15]);
  expect(finish(resultsByDay(profile, { from: '2023-11-02', to: '2023-11-03' }))).toMatchObject([
    { key: '2023-11-02' },
    { key: '2023-11-03' },
  ]);
});

test('a step of the clock asks only for prices that stop short of it, and shows no later one', async () => {
  const markDates = async (as: typeof api) =>
    z
      .array(z.object({ symbol: z.string(), priceDate: z.string().nullable() }))
      .parse(await as.query('{ holdings { symbol priceDate } }'))
      .filter(({ symbol }) => symbol.endsWith('.DEMO'))
      .map(({ priceDate }) => priceDate);
  const demoRows = () =>
    desk.prisma.tradedSymbol.findMany({
      where: { owner: { profile: 'DEMO' } },
      select: { askedAt: true, dueAt: true },
      orderBy: { symbol: 'asc' },
    });
  await api.query(`mutation { tradeAdd(input: { symbol: "ACME.DEMO", side: BUY, quantity: "1",
    price: "100", currency: "USD", tradeDate: "2024-04-01" }) { __typename } }`);
  await expect.poll(() => markDates(api)).toEqual(['2024-04-08']);
  const before = await demoRows();

  await advanceClock(api, 'DAY');
  await desk.tradedMarkets.catchUp(ownerId);
  expect(await markDates(api)).toEqual(['2024-04-09']);
  expect(await demoRows()).toEqual(before);
  expect(new Set(await markDates(demo))).toEqual(new Set(['2024-04-09']));
});
