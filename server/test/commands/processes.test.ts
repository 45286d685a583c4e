import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { sampleTrades } from '../../src/adapters/demo/sample-trades.ts';
import { EXIT } from '../../src/cli/exit-codes.ts';
import { HOUR_MS } from '../../src/domain/time/instant.ts';
import { apiOf, collect, type Api, type SeenEvent } from '../support/api.ts';
import { autopilotOf } from '../support/autopilot.ts';
import { serveCandor, spawnCandor } from '../support/candor-process.ts';
import { coachOf } from '../support/coach-chat.ts';
import { createGate } from '../support/gate.ts';
import { startModelServer } from '../support/model-server.ts';
import { lacksPostgresPrograms, startOwnPostgres } from '../support/own-postgres.ts';
import { advanceClock, marketNow } from '../support/practice.ts';
import { settingsOf } from '../support/settings-api.ts';
import { scratchFolder } from '../support/test-database.ts';
import { importerOf, manyTrades } from '../support/trade-files.ts';

type Served = Awaited<ReturnType<typeof serveCandor>>;

const RUN = { symbols: ['NIMB.DEMO'], depth: 'PRO' };
const ONE_RUNS_CALLS = ['bear', 'bull', 'fundamental', 'manager', 'market', 'news', 'technical'];
const LONG = { timeout: 90_000 };

function expectWhole(events: SeenEvent[]): void {
  expect(events.map(({ sequence }) => sequence)).toEqual(
    Array.from({ length: 20 }, (_, index) => index + 1),
  );
  expect(events.filter(({ type }) => type.endsWith('FAILED'))).toEqual([]);
  expect(events.at(-1)?.type).toBe('RUN_COMPLETED');
}

test.each([['worker'], ['serve', '--no-worker']])(
  'the embedded database allows no separate worker: %s',
  async (...args) => {
    expect(await spawnCandor(args, { DATA_DIR: scratchFolder() }).ended).toMatchObject({
      exitCode: EXIT.setup,
      stderr: expect.stringMatching(/needs a Postgres server.*Set DATABASE_URL/),
    });
  },
);

describe.skipIf(lacksPostgresPrograms('the tests of several processes'))(
  'two servers and two workers on one Postgres',
  () => {
    let postgres: Awaited<ReturnType<typeof startOwnPostgres>>;
    let model: Awaited<ReturnType<typeof startModelServer>>;
    let servers: [Served, Served];
    let workers: [Served, Served];
    let one: Api;
    let other: Api;
    const started: Promise<Served>[] = [];

    function start(...args: string[]): Promise<Served> {
      const environment = {
        DATA_DIR: scratchFolder(),
        DATABASE_URL: postgres.url,
        CANDOR_NOW: '2024-06-03T15:00:00Z',
        LLM_BASE_URL: model.baseUrl,
        LLM_MODEL: 'test-model',
        // So that two runs in flight are one in each worker.
        RUN_CONCURRENCY: '1',
        DRAIN_SECONDS: '60',
      };
      const served = serveCandor(environment, args);
      started.push(served);
      return served;
    }

    async function rowsOf(sql: string): Promise<unknown[]> {
      const client = new Client(postgres.url);
      await client.connect();
      return (await client.query<object>(sql).finally(() => client.end())).rows;
    }

    const calledAgents = () => model.requests.map(({ agent }) => agent).toSorted();
    const callsTo = (name: string) => calledAgents().filter((agent) => agent === name).length;

    /** Managers answer once the gate is opened. */
    function holdManagers() {
      const gate = createGate();
      model.requests.length = 0;
      model.respond = ({ agent }) => (agent === 'manager' ? gate.opened : {});
      return gate;
    }

    /** Starts a run, and gives its id once all before its manager is stored. */
    async function runToManager(api: Api): Promise<string> {
      const id = await api.start('analyze', RUN);
      await collect(api.events(id), ({ node }) => node === 'manager');
      return id;
    }

    // All four at once on an empty database, so that they race to migrate and to seed it.
    beforeAll(async () => {
      [postgres, model] = await Promise.all([startOwnPostgres(), startModelServer()]);
      const server = () => start('serve', '--no-worker');
      const worker = () => start('worker', '--port', '0');
      [servers, workers] = await Promise.all([
        Promise.all([server(), server()]),
        Promise.all([worker(), worker()]),
      ]);
      [one, other] = [apiOf(servers[0]), apiOf(servers[1])];
    }, 240_000);

    afterAll(async () => {
      for (const served of await Promise.allSettled(started))
        if (served.status === 'fulfilled') await served.value.kill('SIGKILL');
      await Promise.all([model.close(), postgres.remove()]);
    });

    test('they start together, seed once, and a worker serves no API', async () => {
      expect([...servers, ...workers].map(({ output }) => output.stderr).join('')).toBe('');
      expect(await rowsOf('SELECT count(*)::int FROM "Trade"')).toEqual([
        { count: sampleTrades().length },
      ]);
      expect(await rowsOf('SELECT FROM "Practice"')).toHaveLength(1);
      const statusOf = async (path: string) => (await fetch(workers[0].url + path)).status;
      expect(await Promise.all(['/readyz', '/metrics', '/graphql', '/'].map(statusOf))).toEqual([
        200, 200, 404, 404,
      ]);
    });

    test('a run started on one streams its events and text from the other', async () => {
      const gate = holdManagers();
      model.respond = async ({ agent }) => {
        if (agent !== 'manager') return {};
        await gate.opened;
        return { fields: { thesis: 'Seen from elsewhere.' } };
      };
      await settingsOf(one).save({ LLM_MODEL: 'saved-model' });
      await expect
        .poll(() => settingsOf(other).read('LLM_MODEL'))
        .toMatchObject({ value: 'saved-model' });
      const id = await one.start('analyze', RUN);
      const query = 'subscription ($id: ID!) { runText(runId: $id) { node text } }';
      const deltas = collect(other.subscribe(query, { id }));
      const events = collect(other.events(id, 0, 'SSE'));
      await collect(other.events(id), ({ node }) => node === 'manager');
      gate.open();

      expectWhole(await events);
      const written = z.array(z.object({ node: z.string(), text: z.string() })).parse(await deltas);
      const ofManager = written.filter(({ node }) => node === 'manager');
      expect(ofManager.map(({ text }) => text).join('')).toBe('Seen from elsewhere.');
      expect(calledAgents()).toEqual(ONE_RUNS_CALLS);
      expect(new Set(model.requests.map((request) => request.model))).toEqual(
        new Set(['saved-model']),
      );
    });

    test('questions sent through both are answered in turn, each seeing the one before', async () => {
      model.requests.length = 0;
      model.respond = () => ({ delayMs: 500 });
      const questions = ['Was it the lemons?', 'Was it the oranges?'] as const;
      await Promise.all([coachOf(one).ask(questions[0]), coachOf(other).ask(questions[1])]);
      for (const question of questions) expect(model.requests.at(-1)?.prompt).toContain(question);
    });

    test('an import sent to one is watched and cancelled through the other', async () => {
      const progress = other.subscribe(
        'subscription { tradesImportProgress(progressKey: "k") { stage } }',
      );
      const cancel = (api: Api) =>
        api.query('mutation { tradesImportCancel(input: { progressKey: "k" }) { __typename } }');
      // It cannot store a trade before the cancellation has been answered.
      const blocker = new Client(postgres.url);
      await blocker.connect();
      await blocker.query('BEGIN; LOCK "TradeImport" IN SHARE MODE');
      const importing = importerOf(servers[0]).add(manyTrades(10), { progressKey: 'k' });
      await progress.next();
      expect(await cancel(apiOf(servers[1], 'demo'))).toEqual({ __typename: 'NotFoundError' });
      expect(await cancel(other)).toEqual({ __typename: 'TradeImportProgress' });
      await blocker.end();
      expect(await importing).toMatchObject({ message: expect.stringContaining('cancelled') });
      await collect(progress);
      expect(await other.query('{ trades { totalCount } }')).toEqual({ totalCount: 0 });
    });

    test.each(['fast', 'immediate'] as const)(
      'a stop of the database (%s) ends no process, loses no event, and the run finishes',
      async (mode) => {
        const gate = holdManagers();
        const after = await other.query('{ feedCursor }');
        const eventSchema = z.object({ runEvent: z.looseObject({ type: z.string() }) });
        const feed = collect(
          other.subscribe(
            'subscription ($after: String) { feed(after: $after, topics: [RUN]) { runEvent { sequence type node symbol } } }',
            { after },
          ),
          (event) => eventSchema.parse(event).runEvent.type === 'RUN_COMPLETED',
        );
        const id = await one.start('analyze', RUN);
        const seen: SeenEvent[] = [];
        const watching = collect(one.events(id), (event) => seen.push(event) < 0);
        await expect.poll(() => seen.at(-1)?.node).toBe('manager');
        // A node's start is announced before its call is sent.
        await expect.poll(() => callsTo('manager')).toBe(1);

        const interruptions = () =>
          workers.flatMap(({ output }) => output.stderr.match(/run \S+ was interrupted/g) ?? []);
        const before = interruptions().length;
        await postgres.stop(mode);
        gate.open();
        await expect.poll(interruptions).toHaveLength(before + 1);
        expect((await fetch(`${servers[0].url}/readyz`)).status).toBe(503);
        await postgres.start();

        expectWhole(await watching);
        expect(await feed).toEqual(seen.map((runEvent) => ({ runEvent })));
        expect(calledAgents()).toEqual([...ONE_RUNS_CALLS, 'manager'].toSorted());
        for (const { url } of [...servers, ...workers])
          await expect.poll(async () => (await fetch(`${url}/readyz`)).status).toBe(200);
      },
    );

    test('each turn of a schedule is taken once', async () => {
      model.respond = () => ({});
      await one.query('mutation { watchlistAdd(input: { symbol: "NIMB.DEMO" }) { __typename } }');
      await autopilotOf(one).update({ mode: 'DRY_RUN', candidateCount: 1, depth: 'FAST' });
      await settingsOf(one).save({ SCAN_SCHEDULED: 'true', SCAN_INTERVAL_MINUTES: '1440' });
      const scans = () => rowsOf('SELECT status FROM "Scan"');
      const done = { status: 'COMPLETED' };
      await expect.poll(scans, LONG).toEqual([done]);

      const before = await marketNow(other);
      await advanceClock(one, 'DAY');
      await expect.poll(() => marketNow(other)).toBeGreaterThan(before + 12 * HOUR_MS);
      const sessions = () => rowsOf('SELECT status, attempt FROM "AutopilotSession"');
      await expect.poll(sessions, LONG).toEqual([{ ...done, attempt: 1 }]);
      await expect.poll(scans, LONG).toEqual([done, done]);
      // Long enough for each worker to have looked again.
      await sleep(6000);
      expect([await scans(), await sessions()]).toEqual([[done, done], [{ ...done, attempt: 1 }]]);
      await settingsOf(one).save({ SCAN_SCHEDULED: 'false' });
    });

    test("a killed worker's run finishes on the other, which repeats no finished step", async () => {
      const gate = holdManagers();
      const ids = await Promise.all([runToManager(one), runToManager(other)]);
      await expect.poll(() => callsTo('manager')).toBe(2);
      await workers[0].kill('SIGKILL');
      gate.open();
      for (const id of ids) expectWhole(await collect(other.events(id)));
      expect(calledAgents()).toEqual([...ONE_RUNS_CALLS, ...ONE_RUNS_CALLS, 'manager'].toSorted());
    });

    test('at SIGTERM a worker finishes its run, and leaves the next to wait', async () => {
      const gate = holdManagers();
      const id = await runToManager(one);
      const [, worker] = workers;
      const ended = worker.kill('SIGTERM');
      await expect.poll(async () => (await fetch(`${worker.url}/readyz`)).status).toBe(503);
      const waiting = await other.start('analyze', RUN);
      gate.open();
      expectWhole(await collect(one.events(id)));
      expect(await ended).toMatchObject({ exitCode: 0 });
      expect(calledAgents()).toEqual(ONE_RUNS_CALLS);
      expect(await one.read(waiting, 'status')).toEqual({ status: 'QUEUED' });
      expect(await one.cancel(waiting)).toMatchObject({ status: 'CANCELLED' });
    });
  },
);
