import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { AUTOPILOT_CHANNEL } from '../../src/db/autopilot/session-rows.ts';
import { startAutopilot } from '../../src/jobs/autopilot.ts';
import { startCandor } from '../../src/main.ts';
import { takeAutopilotTurns } from '../../src/services/autopilot/schedule.ts';
import { Settings } from '../../src/settings/settings.ts';
import { apiOf } from '../support/api.ts';
import { autopilotOf } from '../support/autopilot.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { advanceClock } from '../support/practice.ts';
import { traderOf } from '../support/trader.ts';

const { server, api, demo, model } = await startDesk('MODEL', {
  CANDOR_NOW: '2024-06-03T15:00:00Z',
  DRAIN_SECONDS: '1',
});
const [autopilot, trader] = [autopilotOf(api), traderOf(api)];

const BUY = { fields: { action: 'BUY', confidence: 0.7, size: 0.02 } };

function managerSays(reply: object): void {
  model.respond = ({ agent }) => (agent === 'manager' ? reply : {});
}

/** Starts a session on an empty account, and keeps its managers from answering BUY. */
async function heldSession() {
  const [asked, answer] = [createGate(), createGate()];
  onTestFinished(answer.open);
  await resetAccount();
  model.respond = async ({ agent }) => {
    if (agent !== 'manager') return {};
    asked.open();
    await answer.opened;
    return BUY;
  };
  const id = await autopilot.start();
  await asked.opened;
  return { id, answer: answer.open };
}

/** With a new day, so that no reply comes from the cache. */
async function resetAccount(input: object = {}) {
  await autopilot.update({ mode: 'OFF' });
  await api.query(
    'mutation { accountReset(input: { simulated: true, confirm: true }) { __typename } }',
  );
  await advanceClock(api, 'DAY');
  await autopilot.update({ mode: 'TRADING', candidateCount: 1, ...input });
}

test('it is off at first, refuses bad preferences, and then only runs dry', async () => {
  expect(await autopilot.state('mode nextSessionAt pause { reason }')).toEqual({
    mode: 'OFF',
    nextSessionAt: null,
    pause: null,
  });
  expect(await autopilot.update({ mode: 'TRADING', minConfidence: 60 })).toEqual({
    message: 'The confidence bar must be from 0 to 1, as a fraction, and 60 is not.',
  });
  expect(await autopilot.request({ dryRun: false })).toEqual({
    message: 'The autopilot is not switched to trading, so it runs only dry.',
  });

  await autopilot.update({
    simulated: true,
    depth: 'FAST',
    candidateCount: 1,
    intervalMinutes: 1440,
  });
  managerSays(BUY);
  const session = await autopilot.run();
  expect(session).toMatchObject({
    status: 'COMPLETED',
    dryRun: true,
    summary: `Would order: buy ${session.candidates[0]?.symbol}.`,
    candidates: [
      { origin: 'DISCOVERED', outcome: 'WOULD_ORDER', decision: { finalAction: 'BUY' } },
    ],
    orders: [],
  });
  expect(await trader.account('positions { quantity }', true)).toEqual({ positions: [] });
  expect(await autopilotOf(demo).read(session.id)).toBeNull();
  expect(await autopilotOf(demo).cancel(session.id)).toEqual({
    message: 'You have no autopilot session with that id.',
  });
});

test('one run covers all that is held, past five symbols, and only new names are bought', async () => {
  await resetAccount({ cooldownHours: 720 });
  const held = server.desk.demoCompanies.slice(0, 5).toSorted();
  for (const symbol of held) await trader.place({ symbol, notional: '100' });
  managerSays(BUY);
  const { id, candidates, ...session } = await autopilot.run();
  const picked = candidates[5]?.symbol;
  expect(candidates.slice(0, 5)).toMatchObject(
    held.map((symbol) => ({
      symbol,
      origin: 'HELD',
      skipReason: 'ALREADY_HELD',
      order: null,
      message: `The account holds ${symbol}, and the autopilot never adds to a position.`,
    })),
  );
  expect(session).toMatchObject({
    summary: `Ordered: buy ${picked}. 5 skipped.`,
    run: { symbols: [...held, picked], autopilotSession: { id } },
    orders: [{ side: 'BUY', status: 'FILLED', autopilotSession: { id } }],
  });
  expect(await api.query('{ runs(first: 1) { nodes { purpose } } }')).toEqual({
    nodes: [{ purpose: 'AUTOPILOT' }],
  });
  const { trades } = await server.desk.records.read(
    (await server.desk.prisma.autopilot.findFirstOrThrow()).ownerId,
  );
  expect(trades.filter(({ paper }) => paper?.byAutopilot)).toMatchObject([{ symbol: picked }]);
});

test('a buy that the trader opens during the analysis is not added to', async () => {
  const { id, answer } = await heldSession();
  const { symbols } = await server.desk.prisma.run.findFirstOrThrow({ orderBy: { id: 'desc' } });
  await trader.place({ symbol: symbols[0], quantity: '10', type: 'LIMIT', limitPrice: '1' });
  answer();
  const { candidates, orders } = await autopilot.ended(id);
  expect(candidates[0]).toMatchObject({ skipReason: 'ALREADY_HELD' });
  expect(orders).toEqual([]);
});

test.each([
  ['cancelling', (id: string) => autopilot.cancel(id), 'You cancelled it.'],
  ['switching off', () => autopilot.update({ mode: 'OFF' }), 'The autopilot was switched off.'],
])('%s ends the session and its run', async (_what, stop, reason) => {
  const { id } = await heldSession();
  await stop(id);
  expect(await autopilot.read(id)).toMatchObject({
    status: 'CANCELLED',
    reason,
    run: { status: 'CANCELLED' },
    orders: [],
  });
});

test('a session past its deadline is cancelled, and the third failure pauses until a resume', async () => {
  const { id } = await heldSession();
  await server.desk.prisma.autopilotSession.updateMany({ data: { deadline: new Date() } });
  await server.desk.notifications.notify(AUTOPILOT_CHANNEL, ['']);
  expect(await autopilot.ended(id)).toMatchObject({ status: 'CANCELLED', overdue: true });

  managerSays({ status: 400, error: 'No such model' });
  expect(await autopilot.run()).toMatchObject({ status: 'FAILED', orders: [] });
  expect(await autopilot.run({ dryRun: true })).toMatchObject({ status: 'FAILED' });
  expect(await autopilot.state('failuresInARow pause { reason }')).toEqual({
    failuresInARow: 2,
    pause: null,
  });
  expect((await autopilot.run()).candidates[0]).toMatchObject({ outcome: 'FAILED' });
  expect(await autopilot.state('pause { reason } nextSessionAt')).toEqual({
    pause: { reason: 'FAILURES' },
    nextSessionAt: null,
  });
  expect(JSON.stringify(await autopilot.request())).toMatch(/is paused.*3 sessions in a row/);
  expect(await autopilot.resume()).toEqual({ pause: null });
});

test('"Run now" orders what a dry run has just shown, which forgives no failure', async () => {
  await resetAccount({ cooldownHours: 12 });
  await server.desk.prisma.autopilot.updateMany({ data: { failuresInARow: 2 } });
  managerSays(BUY);
  const symbol = (await autopilot.run({ dryRun: true })).candidates[0]?.symbol;
  expect(await autopilot.state('failuresInARow')).toEqual({ failuresInARow: 2 });
  expect(await autopilot.run()).toMatchObject({ summary: `Ordered: buy ${symbol}.` });
});

const advanceWith = (input: object) =>
  api.query(
    'mutation ($input: ClockAdvanceInput!) { clockAdvance(input: $input) { ... on Error { message } } }',
    { input },
  );

const nextSessionAt = async () =>
  z.object({ to: z.string() }).parse(await autopilot.state('to: nextSessionAt')).to;

test('the clock goes to the next session, and scheduled dry runs take new names', async () => {
  await resetAccount({ mode: 'DRY_RUN', intervalMinutes: 15 });
  managerSays(BUY);
  async function nextSession() {
    const to = await nextSessionAt();
    for (const input of [{}, { to, by: 'DAY' }])
      expect(await advanceWith(input)).toEqual({ message: 'Give exactly one of `by` and `to`.' });
    expect(await advanceWith({ to })).toEqual({});
    await takeAutopilotTurns(server.desk);
    const { id } = await server.desk.prisma.autopilotSession.findFirstOrThrow({
      where: { turn: new Date(to) },
    });
    return autopilot.ended(`AutopilotSession_${id}`);
  }
  const symbol = (await nextSession()).candidates[0]?.symbol;
  expect((await nextSession()).candidates).toContainEqual(
    expect.objectContaining({ symbol, skipReason: 'COOLDOWN' }),
  );
  await autopilot.update({ intervalMinutes: 1440 });
});

describe('at most one session trades', () => {
  /** A turn comes due, and everyone reaches for it at once. */
  async function race(desks: (typeof server.desk)[], apis: (typeof api)[]) {
    // A short step, since a decision that is made just before a day's step is too old to order.
    await resetAccount({ intervalMinutes: 15 });
    onTestFinished(async () => {
      await autopilot.update({ intervalMinutes: 1440 });
    });
    const to = await nextSessionAt();
    const answer = createGate();
    model.respond = async ({ agent }) => (agent === 'manager' ? answer.opened.then(() => BUY) : {});
    const { prisma } = server.desk;
    const before = await prisma.autopilotSession.findFirstOrThrow({ orderBy: { id: 'desc' } });
    const [ids] = await Promise.all([
      Promise.all([...apis, ...apis].map((one) => autopilotOf(one).start())),
      advanceWith({ to }).then(() => Promise.all(desks.map(takeAutopilotTurns))),
    ]);
    answer.open();
    expect(new Set(ids).size).toBe(1);
    await autopilot.ended(ids[0] ?? '');
    const sessions = await prisma.autopilotSession.findMany({
      where: { id: { gt: before.id } },
      include: { orders: true },
    });
    expect(sessions.filter(({ turn }) => turn !== null)).toHaveLength(1);
    expect(sessions.filter(({ status }) => status !== 'SKIPPED')).toMatchObject([
      { status: 'COMPLETED', attempt: 1, orders: [{ side: 'BUY' }] },
    ]);
  }

  test('when a tick of the schedule and "Run now" come together', async () => {
    expect.hasAssertions();
    await race([server.desk, server.desk], [api]);
  });

  test.skipIf(!POSTGRES_URL)('when two servers share a database', async () => {
    expect.hasAssertions();
    const other = await startCandor(new Settings(server.environment));
    onTestFinished(() => other.stop());
    await race([server.desk, other.desk], [api, apiOf(other)]);
  });
});

test('a session asks no source before the start-up reconciliation is over', async () => {
  await resetAccount();
  managerSays(BUY);
  const whileDown = async () => {
    const candor = await startCandor(new Settings(server.environment), 'own runs');
    const { desk } = candor;
    const reconciled = createGate();
    const job = await startAutopilot(desk, reconciled.opened);
    const ranking = vi.spyOn(desk.discovery, 'ranking');
    const looks = vi.spyOn(desk.prisma.autopilot, 'findMany');
    try {
      const own = autopilotOf(apiOf(candor));
      const id = await own.start();
      await expect.poll(() => looks).toHaveBeenCalled();
      expect(await own.read(id)).toMatchObject({ status: 'QUEUED', stage: 'WAITING' });
      expect(ranking).not.toHaveBeenCalled();
      reconciled.open();
      expect(await own.ended(id)).toMatchObject({ status: 'COMPLETED', orders: [{ side: 'BUY' }] });
    } finally {
      await job.stop();
      await candor.stop();
    }
  };
  await server.restart({ whileDown });
});

test("a practice's trading, failures and sessions stay in that practice", async () => {
  await heldSession();
  const { prisma: before, practice } = server.desk;
  await before.autopilot.updateMany({ data: { failuresInARow: 2 } });
  await server.restart({ environment: { CANDOR_NOW: undefined } });
  const { prisma } = server.desk;
  await takeAutopilotTurns(server.desk);
  expect(await autopilot.state('mode failuresInARow')).toEqual({ mode: 'OFF', failuresInARow: 0 });
  expect(await api.query('{ autopilotSessions { totalCount } }')).toEqual({ totalCount: 0 });

  await autopilot.update({ mode: 'DRY_RUN' });
  expect(await prisma.autopilotSession.count({ where: { finishedAt: null } })).toBe(1);
  expect(await prisma.autopilot.findMany({ where: { timeline: practice?.id } })).toMatchObject([
    { mode: 'TRADING', failuresInARow: 2 },
  ]);
});
