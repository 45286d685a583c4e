import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { profileOf } from '../../src/domain/coaching/profile.ts';
import {
  resultsByDay,
  resultsByHour,
  resultsByTag,
  resultsByWeekday,
} from '../../src/domain/coaching/results.ts';
import { addDays } from '../../src/domain/time/day.ts';
import type { TradeRecord } from '../../src/domain/trades/matching.ts';
import { finish } from '../../src/domain/work/work.ts';
import { undoImport } from '../../src/services/imports/undo-import.ts';
import { deleteTrade, updateTrade } from '../../src/services/trades/edit-trades.ts';
import { presentRecord } from '../../src/services/trades/present-record.ts';
import { Records } from '../../src/services/trades/records.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { avenger, roundTrip, storeTrades } from '../support/habit-traders.ts';
import { advanceClock } from '../support/practice.ts';
import { HEADER, importerOf, manyTrades } from '../support/trade-files.ts';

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
  await updateTrade(desk, ownerId, (await read()).trades[1]?.id ?? '', { note: 'Theirs' });
  await update({ note: 'Mine' });
  expect((await read()).trades.slice(0, 2)).toMatchObject([{ note: 'Mine' }, { note: 'Theirs' }]);

  const fresh = otherProcess();
  await Promise.all([fresh.read(ownerId), updateTrade(desk, ownerId, id, { note: 'Meanwhile' })]);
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
  await expect.poll(() => markDates(api)).toEqual(['2024-04-09']);
  expect(await demoRows()).toEqual(before);
  expect(new Set(await markDates(demo))).toEqual(new Set(['2024-04-09']));
});

test('after random edits, imports, undos and splits, the kept record equals a fresh one', async () => {
  const symbols = ['ACME.DEMO', 'NIMB.DEMO', 'PAST'];
  const dayAt = (pick: number) => addDays('2022-01-03', pick % 900);
  const add = (...lines: string[]) =>
    importerOf(server).add([`${HEADER},Note`, ...lines].join('\n'));
  const tradeAt = async (pick: number) => {
    const { trades } = await read();
    return trades.filter(({ paper }) => !paper)[pick % 1000]?.id ?? '';
  };
  const steps: ((pick: number) => Promise<unknown>)[] = [
    async (pick) => deleteTrade(desk, ownerId, await tradeAt(pick)),
    async (pick) => updateTrade(desk, ownerId, await tradeAt(pick), { note: `Note ${pick}` }),
    async (pick) => updateTrade(desk, ownerId, await tradeAt(pick), { own: { tag: 'FOMO_BUY' } }),
    async (pick) =>
      updateTrade(desk, ownerId, await tradeAt(pick), {
        terms: (terms) => ({ ...terms, quantity: '3', tradeDate: dayAt(pick), executedAt: null }),
      }),
    (pick) => add(`${dayAt(pick)},${symbols[pick % 3]},Buy,5,100,0,USD,`),
    (pick) =>
      add(`${dayAt(pick)},PAST,Sell,1,100,0,USD,`, `${dayAt(pick % 9)},PAST,SPLIT,,,,,2 for 1`),
    (pick) => importerOf(server).add(manyTrades(1200 + (pick % 400), symbols)),
    async (pick) => {
      const imports = await desk.prisma.tradeImport.findMany({
        where: { ownerId },
        orderBy: { id: 'asc' },
      });
      const undone = imports.length > 1 && imports[1 + (pick % (imports.length - 1))];
      return undone && undoImport(desk, ownerId, undone.id);
    },
    (pick) =>
      api.query(`mutation { orderPlace(input: { symbol: "ACME.DEMO", side: BUY, quantity: "1",
        idempotencyKey: "${pick}" }) { __typename } }`),
  ];
  await importerOf(server).add(manyTrades(1200, symbols));
  const rounds = fc.sample(fc.shuffledSubarray(steps, { minLength: steps.length }), {
    seed: 1,
    numRuns: 2,
  });
  const picks = fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: 2 * steps.length });
  const written = ({ trades, roundTrips, markets }: TradeRecord) =>
    JSON.stringify([trades, roundTrips, [...markets]]);
  let splits = 0;
  for (const [index, step] of rounds.flat().entries()) {
    await step(picks[index] ?? 0);
    await desk.tradedMarkets.catchUp(ownerId);
    const [kept, fresh] = [await read(), await otherProcess().read(ownerId)];
    expect(written(kept) === written(fresh), `step ${index}`).toBe(true);
    splits += await desk.prisma.statedSplit.count();
  }
  expect(splits).toBeGreaterThan(0);
});
