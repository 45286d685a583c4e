import { queryObjects } from 'node:v8';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { enqueue } from '../../src/db/queue.ts';
import { runFrom } from '../../src/db/runs/run-rows.ts';
import { accountReader } from '../../src/services/runs/account-reader.ts';
import { conductRun } from '../../src/services/runs/conduct-run.ts';
import { databaseStore, readInheritance } from '../../src/services/runs/database-store.ts';
import type { RunStore } from '../../src/services/runs/run-store.ts';
import { WriteBehind } from '../../src/services/runs/write-behind.ts';
import { apiOf, collect } from '../support/api.ts';
import { FOLDER_END as asOf, startDesk } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { startTestServer } from '../support/test-server.ts';

const { api, demo, model, server, folder } = await startDesk('MODEL');

const PRO = { symbols: ['ZETA'], asOf };
const RETRY =
  'mutation ($id: ID!) { runRetry(input: { id: $id }) { __typename ... on Run { id } ... on Error { message } } }';
const agentsCalled = () =>
  model.requests
    .splice(0)
    .map((request) => request.agent)
    .toSorted();
/** Journals are cleared just after the last event, so a test waits for that. */
const journals = () => server.desk.prisma.runStep.count({ where: { journal: { not: null } } });

async function retry(id: string): Promise<string> {
  model.respond = undefined;
  model.requests.length = 0;
  const retried = z.object({ id: z.string() }).parse(await api.query(RETRY, { id }));
  await collect(api.events(retried.id));
  return retried.id;
}

/** Works on the run as a worker would, and dies just before the write with the given number. */
async function workUntil(runId: string, fatalWrite: number): Promise<void> {
  const { desk } = server;
  const row = await desk.prisma.run.findUniqueOrThrow({ where: { id: runId } });
  const run = { ...runFrom(row), ownerId: row.ownerId };
  const real = databaseStore(
    desk.prisma,
    run,
    { write() {}, flush: async () => {} },
    desk.logger,
    desk,
  );
  let writes = 0;
  const mortal =
    <Args extends unknown[]>(write: (...args: Args) => Promise<void>) =>
    (...args: Args) =>
      ++writes === fatalWrite ? Promise.reject(new Error('Died')) : write(...args);
  const store: RunStore = {
    ...real,
    start: mortal(real.start),
    startStep: mortal(real.startStep),
    endStep: mortal(real.endStep),
    end: mortal(real.end),
  };
  const inheritance = await readInheritance(desk.prisma, run);
  await conductRun(
    run,
    {
      ...desk,
      store,
      inheritance,
      trader: null,
      readAccount: accountReader(desk, run),
    },
    new AbortController(),
  );
}

test.each([
  ['ANALYZE', 20, 7, { depth: 'PRO', outlook: 'WEEK' }],
  ['EXPLAIN', 10, 3, { date: new Date(FOLDER_STORY.earningsDay) }],
] as const)(
  'an %s run that dies before any one of its writes goes on to the same end',
  async (kind, writeCount, callCount, terms) => {
    const { prisma } = server.desk;
    const owner = await prisma.user.findUniqueOrThrow({ where: { profile: 'OWNER' } });
    for (let fatalWrite = 1; fatalWrite <= writeCount; fatalWrite += 1) {
      const { id } = await prisma.run.create({
        data: {
          ...terms,
          kind,
          ownerId: owner.id,
          engine: 'MODEL',
          symbols: ['ZETA'],
          personaKeys: ['burry'],
          asOf,
          practice: false,
          fresh: true,
        },
      });
      await expect(workUntil(id, fatalWrite)).rejects.toThrow('Died');
      await workUntil(id, Infinity);
      const events = await collect(api.events(`Run_${id}`));
      expect(events.map((event) => event.sequence)).toEqual(events.map((_, index) => index + 1));
      expect(new Set(events.map(({ type, node }) => `${type} ${node}`)).size).toBe(events.length);
      expect(events.filter(({ type }) => type !== 'CONTENT_READY')).toHaveLength(writeCount);
      // Each question was answered once: only a call that the death cut short was sent again.
      expect(await prisma.modelCall.count({ where: { runId: id, output: { not: null } } })).toBe(
        callCount,
      );
      expect(await prisma.decision.count({ where: { runId: id } })).toBe(
        kind === 'ANALYZE' ? 1 : 0,
      );
    }
    await expect.poll(journals).toBe(0);
  },
);

test('a run is in memory while it works, and not after it has ended', async () => {
  const held = () => queryObjects(WriteBehind, { format: 'count' });
  const gate = createGate();
  model.respond = () => gate.opened;
  const id = await api.start('analyze', { ...PRO, depth: 'FAST' });
  await expect.poll(() => model.requests.length).toBe(2);
  expect(held()).toBe(1);
  gate.open();
  await collect(api.events(id));
  await expect.poll(held, { interval: 1000 }).toBe(0);
});

describe('retrying failed steps', () => {
  test('calls only the failed agent and those after it, on the same facts, for its symbol alone', async () => {
    model.respond = ({ agent }) => (agent === 'news' ? { status: 402 } : {});
    const id = await api.finish('analyze', { ...PRO, symbols: ['QUIL', 'ZETA'] });
    const news = await folder.read('news/ZETA.jsonl');
    await folder.write('news/ZETA.jsonl', '');
    const retried = await retry(id).finally(() => folder.write('news/ZETA.jsonl', news));
    expect(agentsCalled()).toEqual(['bear', 'bull', 'manager', 'news']);
    expect(
      await api.read(
        retried,
        'status symbols retryable retryOf { id } usage { modelCalls reusedReplies } decisions { asOf }',
      ),
    ).toEqual({
      status: 'COMPLETED',
      symbols: ['ZETA'],
      retryable: false,
      retryOf: { id },
      usage: { modelCalls: 4, reusedReplies: 3 },
      decisions: [{ asOf: new Date(asOf).toISOString() }],
    });
    expect(await api.query(RETRY, { id })).toMatchObject({ id: retried });
    await expect.poll(journals).toBe(0);
  });

  test('still has the paid answers after a retry that was cancelled before it began', async () => {
    model.respond = ({ agent }) => (agent === 'manager' ? { status: 402 } : {});
    const { prisma } = server.desk;
    const key = (await api.finish('analyze', PRO)).replace('Run_', '');
    const first = await prisma.run.findUniqueOrThrow({ where: { id: key }, omit: { id: true } });
    const { id } = await prisma.run.create({
      data: { ...first, status: 'QUEUED', finishedAt: null, retryOfId: key },
    });
    await api.cancel(`Run_${id}`);
    await retry(`Run_${id}`);
    expect(agentsCalled()).toEqual(['manager']);
    await expect.poll(journals).toBe(0);
  });

  test('gathers the facts again where a source had failed', async () => {
    const news = await folder.read('news/ZETA.jsonl');
    await folder.write('news/ZETA.jsonl', '{ broken');
    const id = await api
      .finish('analyze', { ...PRO, depth: 'FAST' })
      .finally(() => folder.write('news/ZETA.jsonl', news));
    await retry(id);
    expect(agentsCalled()).toEqual(['manager', 'news']);
  });

  test("writes only the failed persona's drafts", async () => {
    model.respond = ({ prompt }) => (prompt.includes('Donald Trump') ? { status: 402 } : {});
    const retried = await retry(
      await api.finish('explain', { symbol: 'ZETA', date: FOLDER_STORY.unexplainedDay }),
    );
    expect(agentsCalled()).toEqual(['writer']);
    expect(await api.read(retried, 'drafts { status }')).toEqual({
      drafts: Array.from({ length: 6 }, () => ({ status: 'PENDING' })),
    });
  });

  test("is refused when nothing failed, and for another user's run", async () => {
    const id = await api.finish('analyze', { ...PRO, depth: 'FAST' });
    expect(await api.query(RETRY, { id })).toEqual({
      __typename: 'RefusedError',
      message: 'No step of that run failed.',
    });
    expect(await demo.query(RETRY, { id })).toMatchObject({ __typename: 'NotFoundError' });
  });
});

test("a run at work cannot be deleted, nor another user's", async () => {
  model.respond = () => ({ interrupt: 'stall' });
  const id = await api.start('analyze', PRO);
  // A call that was still on its way at the cancel would be counted by the next test.
  await expect.poll(() => model.requests.length).toBe(4);
  const remove = (user: typeof api) =>
    user.query('mutation ($id: ID!) { runDelete(input: { id: $id }) { __typename } }', { id });
  expect([await remove(api), await remove(demo)]).toEqual([
    { __typename: 'RefusedError' },
    { __typename: 'NotFoundError' },
  ]);
  await api.cancel(id);
  expect(await remove(api)).toEqual({ __typename: 'RunDeletion' });
  expect(await api.read(id, 'id')).toBeNull();
});

test.runIf(POSTGRES_URL)('a cancel reaches the calls in flight from another server', async () => {
  model.respond = () => ({ interrupt: 'stall' });
  const id = await api.start('analyze', PRO);
  await expect.poll(() => model.requests.length).toBe(4);
  const other = await startTestServer(server.environment);
  await apiOf(other)
    .cancel(id)
    .finally(() => other.stop());
  await expect
    .poll(() => model.requests.filter((request) => request.signal.aborted).length)
    .toBe(4);
});

test('at its deadline a run ends, keeps what it finished, and can be retried', async () => {
  await server.restart({ environment: { RUN_TIMEOUT_SECONDS: '777' } });
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  model.respond = ({ agent, prompt }) =>
    agent === 'manager' && prompt.includes('Zetaline') ? { interrupt: 'stall' } : {};
  const id = await api.start('analyze', { symbols: ['ZETA', 'QUIL'], asOf, depth: 'FAST' });
  const where = { runId: id.replace('Run_', '') };
  await expect.poll(() => server.desk.prisma.decision.count({ where })).toBe(1);
  await expect.poll(() => model.requests.filter(({ agent }) => agent === 'manager').length).toBe(2);
  // The test says when the time is up, since a short deadline could cut off QUIL too.
  const [expire] = timers.mock.calls.find(([, ms]) => ms === 777_000) ?? [];
  if (!expire) throw new Error('No timer was set for the deadline');
  expire();
  await collect(api.events(id));
  expect(
    await api.read(
      id,
      'status retryable failures { symbol message } decisions { instrument { symbol } }',
    ),
  ).toEqual({
    status: 'COMPLETED',
    retryable: true,
    failures: [
      { symbol: 'ZETA', message: expect.stringMatching(/deadline of 777 s.*RUN_TIMEOUT_SECONDS/) },
    ],
    decisions: [{ instrument: { symbol: 'QUIL' } }],
  });
  await retry(id);
  expect(agentsCalled()).toEqual(['manager']);
});

test('a run that keeps crashing ends as failed', async () => {
  await server.restart({ environment: { LOG_LEVEL: 'silent' } });
  const { prisma } = server.desk;
  await prisma.$executeRaw`ALTER TABLE "Decision" ADD CONSTRAINT never CHECK (false) NOT VALID`;
  const id = await api
    .finish('analyze', { ...PRO, depth: 'FAST' })
    .finally(() => prisma.$executeRaw`ALTER TABLE "Decision" DROP CONSTRAINT never`);
  expect(await api.read(id, 'status failures { message }')).toEqual({
    status: 'FAILED',
    failures: [{ message: expect.stringContaining('too many times') }],
  });
  expect(agentsCalled()).toEqual(['manager', 'news', 'technical']);
});

test('journals that a crash left after a run ended go when its job comes back', async () => {
  const { prisma, queue } = server.desk;
  model.respond = undefined;
  const id = await api.start('analyze', PRO);
  await collect(api.events(id));
  const runId = id.replace('Run_', '');
  const left = () => prisma.runStep.count({ where: { runId, journal: { not: null } } });
  await expect.poll(left).toBe(0);
  await prisma.runStep.updateMany({ where: { runId }, data: { journal: '{}' } });
  expect(await left()).toBeGreaterThan(0);

  await prisma.$transaction((transaction) => enqueue(queue, transaction, 'runs', runId));

  await expect.poll(left).toBe(0);
});
