import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { NEWSROOM_ID } from '../../src/db/newsroom/newsroom-row.ts';
import { DEFAULT_NEWSROOM, type Newsroom } from '../../src/domain/newsroom/newsroom.ts';
import { followedSymbols } from '../../src/services/scans/followers.ts';
import { takeScanTurn } from '../../src/services/scans/schedule.ts';
import { apiOf, collect } from '../support/api.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { createGate } from '../support/gate.ts';
import { startModelServer } from '../support/model-server.ts';
import { scanMarket } from '../support/scan-market.ts';
import { scannerOf } from '../support/scans.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { startTestServer } from '../support/test-server.ts';
import { importerOf } from '../support/trade-files.ts';
import { traderOf } from '../support/trader.ts';
import { startYahooServer } from '../support/yahoo-server.ts';

// The date is set, and runs on, so that sessions open and close and cached prices expire.
vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: new Date('2025-06-02T12:00Z') });
const yahoo = await startYahooServer();
const model = await startModelServer();
const server = await startTestServer({
  YAHOO_BASE_URL: yahoo.url,
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
});
const api = apiOf(server);
const scanner = scannerOf(api);
const market = scanMarket(yahoo, (instant) => vi.setSystemTime(instant));

function choose(choices: Partial<Newsroom>) {
  const row = { ...DEFAULT_NEWSROOM, personaKeys: ['buffett'], ...choices, id: NEWSROOM_ID };
  return server.desk.prisma.newsroom.upsert({ where: { id: row.id }, create: row, update: row });
}

const moveOf = (symbol: string) =>
  server.desk.prisma.move.findFirstOrThrow({
    where: { symbol },
    include: { drafts: { orderBy: { id: 'asc' } }, coachings: true, runs: true },
  });

const watch = (symbol: string) =>
  api.query(`mutation { watchlistAdd(input: { symbol: "${symbol}" }) { __typename } }`);

/** Keeps every model call waiting, once the first has arrived. */
function holdModel() {
  const [arrived, released] = [createGate(), createGate()];
  model.respond = async () => {
    arrived.open();
    await released.opened;
  };
  return { arrived: arrived.opened, release: released.open };
}

beforeEach(async () => {
  model.respond = undefined;
  model.requests.length = 0;
  yahoo.restore();
  await choose({});
});
afterAll(async () => {
  await server.stop();
  await Promise.all([model.close(), yahoo.close()]);
  vi.useRealTimers();
});

test('only an unusual day costs news and model calls, and a second scan costs no model call', async () => {
  market.at('2025-06-02', '17:00', { CALM: 0.001, JUMP: 0.12 });
  market.report('JUMP', '08:00');
  const after = await cursorAfterAll(server);
  const id = await scanner.finish({ symbols: ['calm', 'NOPE', '$JUMP', 'JUMP'] });
  expect(
    await scanner.read(
      id,
      `status scheduled startedBy { name } symbolCount scannedCount pendingRunCount failures { symbol message }
       moves { instrument { symbol } cause strength revision story { id } drafts { platform } }`,
    ),
  ).toEqual({
    status: 'COMPLETED',
    scheduled: false,
    startedBy: { name: 'Owner' },
    symbolCount: 3,
    scannedCount: 3,
    pendingRunCount: 0,
    failures: [{ symbol: 'NOPE', message: 'No source knows the symbol NOPE.' }],
    moves: [
      {
        instrument: { symbol: 'JUMP' },
        cause: 'COMPANY_NEWS',
        strength: 'STRONG',
        revision: 1,
        story: null,
        drafts: [{ platform: 'X' }, { platform: 'LINKEDIN' }],
      },
    ],
  });
  expect(market.askedForNews()).toEqual(['JUMP']);
  expect(model.requests.length).toBeGreaterThan(0);
  expect(model.requests.filter(({ prompt }) => !prompt.includes('JUMP'))).toEqual([]);
  expect(await server.desk.prisma.move.count({ where: { symbol: 'CALM' } })).toBe(0);
  const feed =
    'subscription ($after: String) { feed(after: $after, topics: [SCAN]) { subject { ... on Scan { id } } } }';
  expect(await collect(api.subscribe(feed, { after }), () => true)).toEqual([{ subject: { id } }]);

  model.requests.length = 0;
  market.at('2025-06-02', '18:00');
  const again = await scanner.finish({ symbols: ['CALM', 'JUMP'] });
  expect(await scanner.read(again, 'moves { revision }')).toEqual({ moves: [{ revision: 1 }] });
  expect(model.requests).toEqual([]);
  expect((await moveOf('JUMP')).runs).toHaveLength(1);
});

test('bad requests are refused, and a source that is down fails the scan', async () => {
  const scans = await api.query('{ scans { totalCount } }');
  const refusals = [
    [{ date: '2025-07-01' }, /is in the future/],
    [{ symbols: [] }, /from 1 to 1000 symbols/],
    [{ symbols: Array.from({ length: 1001 }, () => 'CALM') }, /from 1 to 1000 symbols/],
    [{ symbols: ['CALM', 'not one'] }, /"not one" is not a symbol/],
  ] as const;
  for (const [input, message] of refusals) {
    expect(await scanner.request(input)).toEqual({
      __typename: 'InvalidInputError',
      message: expect.stringMatching(message),
    });
  }
  expect(await scanner.cancel('Scan_1')).toMatchObject({ __typename: 'NotFoundError' });
  expect(await api.query('{ scans { totalCount } }')).toEqual(scans);

  const sunday = await scanner.finish({ symbols: ['CALM'], date: '2025-06-01' });
  expect(await scanner.read(sunday, 'failures { message }')).toEqual({
    failures: [{ message: expect.stringMatching(/no trading in CALM on 2025-06-01/) }],
  });
  market.at('2025-06-02', '19:00');
  yahoo.override('chart', 503);
  const down = await scanner.finish({ symbols: ['CALM'] });
  expect(await scanner.read(down, 'status failures { message }')).toEqual({
    status: 'FAILED',
    failures: [{ message: expect.stringMatching(/^Yahoo Finance is unavailable/) }],
  });
  expect(await scanner.cancel(down)).toMatchObject({ __typename: 'RefusedError' });
});

test('a move is revised as its day goes on, and its approved draft returns to pending', async () => {
  await choose({ leastStrength: null });
  const symbols = ['SLIP', 'FADE'];
  market.at('2025-06-03', '11:00', { SLIP: -0.08, FADE: 0.09 });
  await watch('SLIP');
  model.respond = ({ agent, prompt }) =>
    agent === 'writer' && prompt.includes('-8.00%')
      ? { fields: { xPost: 'SLIP fell 8.00%.', linkedInPost: 'SLIP fell 8.00%.' } }
      : undefined;
  await scanner.finish({ symbols });
  const [draft] = (await moveOf('SLIP')).drafts;
  const approve = `mutation { draftApprove(input: { id: "Draft_${draft?.id}", revision: 1 }) { ... on Draft { status } } }`;
  expect(await api.query(approve)).toEqual({ status: 'APPROVED' });

  market.at('2025-06-03', '11:15', { SLIP: -0.083 });
  await scanner.finish({ symbols });
  expect(await moveOf('SLIP')).toMatchObject({
    revision: 1,
    cause: 'UNEXPLAINED',
    drafts: [{ status: 'APPROVED' }, {}],
    coachings: [{}],
  });

  market.at('2025-06-04', '09:00');
  market.plant('2025-06-03', { SLIP: -0.11, FADE: 0.002 });
  const held = holdModel();
  const id = await scanner.start({ symbols });
  await held.arrived;
  expect(await moveOf('SLIP')).toMatchObject({
    revision: 2,
    unfinished: false,
    drafts: [{ status: 'PENDING', staleReason: expect.stringContaining('8.00%') }, {}],
  });
  held.release();
  await scanner.ended(id);
  expect(await moveOf('SLIP')).toMatchObject({
    change: expect.closeTo(-0.11),
    explanation: expect.any(String),
    drafts: [{ id: draft?.id, status: 'PENDING', revision: 2, staleReason: null }, {}],
    coachings: [{}, {}],
  });
  const faded = await moveOf('FADE');
  expect(faded).toMatchObject({ isAnomaly: false, revision: 2, cause: null, coachings: [] });
  expect(faded.drafts.map(({ staleReason }) => staleReason !== null)).toEqual([true, true]);
});

test('news that arrives later gives a move its cause, and then its drafts', async () => {
  market.at('2025-06-04', '11:00', { LATE: 0.1 });
  await scanner.finish({ symbols: ['LATE'] });
  expect(await moveOf('LATE')).toMatchObject({ cause: 'UNEXPLAINED', revisedAt: null, drafts: [] });
  market.at('2025-06-04', '11:30');
  market.report('LATE', '11:20');
  await scanner.finish({ symbols: ['LATE'] });
  expect(await moveOf('LATE')).toMatchObject({
    cause: 'COMPANY_NEWS',
    revision: 2,
    revisedAt: expect.any(Date),
    drafts: [{}, {}],
  });
});

test("a market's fall is one story, apart from a stock with its own news", async () => {
  const falls = { SPY: -0.06, ONE: -0.075, TWO: -0.16, OWN: -0.2, RISE: 0.08 };
  market.at('2025-06-05', '17:00', falls);
  market.report('OWN', '08:00', 'misses earnings estimates and cuts guidance');
  const id = await scanner.finish({ symbols: ['ONE', 'TWO', 'OWN', 'RISE'] });
  const move = (symbol: string, story: string | null, movers: string[], drafts: number) => ({
    instrument: { symbol },
    story: story && { instrument: { symbol: story } },
    movers: movers.map((one) => ({ instrument: { symbol: one } })),
    drafts: Array.from({ length: drafts }, () => ({ status: 'PENDING' })),
  });
  const symbol = 'instrument { symbol }';
  const fields = `moves { ${symbol} story { ${symbol} } movers { ${symbol} } drafts { status } }`;
  expect(await scanner.read(id, fields)).toEqual({
    moves: [
      move('OWN', null, [], 2),
      move('TWO', 'SPY', [], 0),
      move('RISE', null, [], 0),
      move('ONE', 'SPY', [], 0),
      move('SPY', null, ['TWO', 'ONE'], 2),
    ],
  });
  const listed = (more: string) => api.query(`{ moves(symbol: "TWO" ${more}) { totalCount } }`);
  expect(await listed('')).toEqual({ totalCount: 1 });
  expect(await listed('storyMembers: false')).toEqual({ totalCount: 0 });
});

test('the daily limit holds while runs race, and a higher one lets the rest through', async () => {
  await choose({ leastStrength: null, dailyMoveLimit: 2 });
  const rises = { AAA: 0.1, BBB: 0.11, CCC: 0.12, DDD: 0.13 };
  const symbols = Object.keys(rises);
  market.at('2025-06-06', '17:00', rises);
  const drafted = () =>
    server.desk.prisma.move.count({ where: { symbol: { in: symbols }, drafts: { some: {} } } });
  await scanner.finish({ symbols });
  expect(await drafted()).toBe(2);
  await choose({ leastStrength: null, dailyMoveLimit: 3 });
  await scanner.finish({ symbols });
  expect(await drafted()).toBe(3);
});

test('scans and traders that meet on a day make one move, with one set of drafts', async () => {
  market.at('2025-06-09', '17:00', { MEET: 0.1 });
  market.report('MEET', '08:00');
  const held = holdModel();
  const explain = (profile: string) =>
    apiOf(server, profile).finish('explain', { symbol: 'MEET', personas: ['buffett'] });
  const explained = Promise.all([explain('owner'), explain('demo')]);
  const input = { symbols: ['MEET'] };
  const ids = await Promise.all([scanner.start(input), scanner.start(input), scanner.start(input)]);
  expect(new Set(ids).size).toBe(1);
  expect(await scanner.request({ symbols: ['CALM'] })).toMatchObject({
    __typename: 'RefusedError',
  });
  held.release();
  await Promise.all([explained, scanner.ended(ids[0])]);
  expect(await server.desk.prisma.move.count({ where: { symbol: 'MEET' } })).toBe(1);
  expect(await moveOf('MEET')).toMatchObject({ revision: 1, drafts: [{}, {}] });
});

test('a cancelled scan stops its runs, and an interrupted one goes on without repeating them', async () => {
  market.at('2025-06-10', '17:00', { HALT: 0.1 });
  const first = holdModel();
  const cancelled = await scanner.start({ symbols: ['HALT'] });
  await first.arrived;
  expect(await scanner.cancel(cancelled)).toMatchObject({ status: 'CANCELLED' });
  expect(await scanner.cancel(cancelled)).toMatchObject({ status: 'CANCELLED' });
  first.release();

  const second = holdModel();
  const id = await scanner.start({ symbols: ['HALT'] });
  await second.arrived;
  const restarted = server.restart();
  second.release();
  await restarted;
  expect(await scanner.read(await scanner.ended(id), 'status')).toEqual({ status: 'COMPLETED' });
  const { runs, explanation } = await moveOf('HALT');
  expect(runs.map(({ status }) => status).toSorted()).toEqual(['CANCELLED', 'COMPLETED']);
  expect(explanation).not.toBeNull();
});

test('a failure does not name what only another trader holds', async () => {
  const demo = apiOf(server, 'demo');
  await demo.query(`mutation { tradeAdd(input: {
    symbol: "PRIVCO", side: BUY, quantity: "1", price: "10", tradeDate: "2025-05-01"
  }) { __typename } }`);
  const id = await scanner.finish({});
  const failures = `{ node(id: "${id}") { ... on Scan { failures { symbol message } } } }`;
  expect(JSON.stringify(await demo.query(failures))).toContain('PRIVCO');
  const toOwner = JSON.stringify(await api.query(failures));
  expect(toOwner).toContain('another trader follows');
  expect(toOwner).not.toContain('PRIVCO');
});

test('what is covered, watched or held is scanned on each turn of its market, once', async () => {
  const { prisma } = server.desk;
  market.at('2025-06-13', '15:50', { PAPR: 0, KEPT: 0, SOLD: 0 });
  await prisma.coverage.create({ data: { symbol: 'CALM' } });
  await traderOf(api).place({ symbol: 'PAPR', quantity: '1' });
  await importerOf(server).add(
    'date,symbol,side,quantity,price,currency\n2025-05-01,KEPT,buy,1,100,USD\n' +
      '2025-05-01,SOLD,buy,1,100,USD\n2025-05-02,SOLD,sell,1,100,USD\n',
  );
  // The demo trader's holdings would have turns at all hours.
  await prisma.trade.deleteMany({ where: { owner: { profile: 'DEMO' } } });

  async function turnAt(day: string, time: string) {
    market.at(day, time);
    await Promise.all([takeScanTurn(server.desk), takeScanTurn(server.desk)]);
    const scans = await prisma.scan.findMany({ where: { slot: { not: null } } });
    for (const { id } of scans) await scanner.ended(`Scan_${id}`);
    return { count: scans.length, next: await api.query('{ nextScanAt }') };
  }
  expect(await turnAt('2025-06-13', '15:55')).toEqual({ count: 0, next: null });
  await api.query('mutation { newsroomUpdate(input: { scheduled: true }) { __typename } }');
  const [afterClose, monday] = ['2025-06-13T20:20:00.000Z', '2025-06-16T13:30:00.000Z'];
  expect(await turnAt('2025-06-13', '15:56')).toEqual({ count: 1, next: afterClose });
  expect(await turnAt('2025-06-13', '16:10')).toEqual({ count: 1, next: afterClose });
  expect(await turnAt('2025-06-13', '16:21')).toEqual({ count: 2, next: monday });
  expect(await turnAt('2025-06-14', '12:00')).toEqual({ count: 2, next: monday });
  const { symbols } = await prisma.scan.findFirstOrThrow({ orderBy: { id: 'desc' } });
  expect(symbols.toSorted()).toEqual(['CALM', 'KEPT', 'PAPR', 'SLIP']);

  await api.query('mutation { accountReset(input: { confirm: true }) { __typename } }');
  const owner = await prisma.user.findUniqueOrThrow({ where: { profile: 'OWNER' } });
  expect((await followedSymbols(server.desk, owner.id)).held).toEqual(new Set(['KEPT']));
});

describe.skipIf(lacksSharedData('the scan of a real market day'))('on real prices', () => {
  test('the fall of 3 April 2025 is one story, of which the demo market is no part', async () => {
    await server.restart({ environment: { MARKET_DATA_DIR: sharedPath('market') } });
    const symbols = ['AAPL', 'DELL', 'VIX', 'JNJ', 'ACME.DEMO'];
    const id = await scanner.finish({ symbols, date: '2025-04-03' });
    const instrument = z.object({ symbol: z.string() }).transform(({ symbol }) => symbol);
    const { moves } = z
      .object({
        moves: z.array(z.object({ instrument, movers: z.array(z.object({ instrument })) })),
      })
      .parse(
        await scanner.read(id, 'moves { instrument { symbol } movers { instrument { symbol } } }'),
      );
    const story = moves.find((move) => move.instrument === 'SPY');
    expect(story?.movers.map((mover) => mover.instrument)).toEqual(['DELL', 'AAPL', '^VIX']);
  });
});
