import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { MAX_COVERED } from '../../src/services/newsroom/coverage.ts';
import { enqueueNewsroomRun } from '../../src/services/runs/scan-runs.ts';
import { collect, type Api } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';
import { scannerOf } from '../support/scans.ts';

const { server, folder, model, api, demo } = await startDesk('MODEL');
const { prisma } = server.desk;
const { symbol, earningsDay, unexplainedDay } = FOLDER_STORY;

const REFUSAL = '__typename ... on Error { message }';
const CHOICES = 'scheduled intervalMinutes leastStrength dailyMoveLimit personas';
const withId = z.object({ id: z.string() });
const refusal = (text: string) => ({ message: expect.stringContaining(text) });

const choose = (input: object) =>
  api.query(
    `mutation ($input: NewsroomUpdateInput!) { newsroomUpdate(input: $input) { ${REFUSAL} ... on Newsroom { ${CHOICES} } } }`,
    { input },
  );
const cover = (symbols: string[]) =>
  api.query(
    `mutation ($symbols: [String!]!) { coverageAdd(input: { symbols: $symbols }) {
      ${REFUSAL} ... on CoverageAddition { added refused { symbol message } } } }`,
    { symbols },
  );
const covered = async () =>
  z
    .object({ instruments: z.array(z.object({ symbol: z.string() })) })
    .parse(await demo.query('{ coverage { instruments { symbol } } }'))
    .instruments.map((instrument) => instrument.symbol);
const agents = () => model.requests.map(({ agent }) => agent).toSorted();

/** Gives the ids of the newsroom's runs. */
async function scan(input: object): Promise<string[]> {
  const scanner = scannerOf(api);
  const ended = await scanner.read(await scanner.finish(input), 'status runs { id }');
  expect(ended).toMatchObject({ status: 'COMPLETED' });
  return z
    .object({ runs: z.array(withId) })
    .parse(ended)
    .runs.map((run) => run.id);
}

const heard = z.object({
  topic: z.string(),
  runEvent: z
    .object({
      type: z.string(),
      node: z.string().nullable(),
      run: z.object({ id: z.string(), purpose: z.string() }),
    })
    .nullable(),
});

/** The run events in a user's feed, from the cursor up to the next change of the choices. */
async function feedOf(user: Api, after: string) {
  const events = await collect(
    user.subscribe(
      'subscription ($after: String) { feed(after: $after) { topic runEvent { type node run { id purpose } } } }',
      { after },
    ),
    (event) => heard.parse(event).topic === 'NEWSROOM',
  );
  return events.flatMap((event) => heard.parse(event).runEvent ?? []);
}

describe("a scan's runs", () => {
  let runId = '';

  test('everyone follows the newsroom, and coaching reaches only its owner', async () => {
    await demo.query(`mutation { watchlistAdd(input: { symbol: "${symbol}" }) { __typename } }`);
    const cursor = await cursorAfterAll(server);
    [runId = ''] = await scan({ symbols: [symbol], date: earningsDay });
    await choose({});
    const [ofOwner, ofDemo] = await Promise.all([feedOf(api, cursor), feedOf(demo, cursor)]);

    expect(ofOwner.map(({ type }) => type)).toContain('CONTENT_READY');
    expect(new Set(ofOwner.map(({ run }) => run.id))).toEqual(new Set([runId]));
    expect(ofOwner.map(({ node }) => node)).not.toContain('behavioral_coaching');
    expect(ofDemo.filter(({ run }) => run.purpose === 'NEWSROOM')).toEqual(ofOwner);
    const coaching = ofDemo.filter(({ run }) => run.purpose === 'COACHING');
    expect(new Set(coaching.map(({ node }) => node))).toEqual(
      new Set([null, 'behavioral_coaching']),
    );

    const coachingId = coaching[0]?.run.id ?? '';
    expect(
      await demo.read(coachingId, 'steps { node } move { cause } coaching { advice }'),
    ).toEqual({
      steps: [{ node: 'behavioral_coaching' }],
      move: { cause: 'COMPANY_NEWS' },
      coaching: { advice: expect.any(String) },
    });
    expect(await api.read(coachingId, 'id')).toBeNull();
    await expect(collect(api.events(coachingId))).rejects.toThrow('no run with that id');
    expect(agents().filter((agent) => !agent.includes('writer'))).toEqual(['coach', 'explainer']);
    for (const user of [api, demo])
      expect(await user.query('{ runs { totalCount } }')).toEqual({ totalCount: 0 });
  });

  test("the newsroom's run can be read by anyone, and changed by nobody", async () => {
    for (const user of [api, demo]) {
      for (const field of ['runDelete', 'runCancel', 'runRetry']) {
        expect(
          await user.query(`mutation { ${field}(input: { id: "${runId}" }) { ${REFUSAL} } }`),
        ).toMatchObject({ __typename: 'RefusedError', ...refusal("the newsroom's") });
      }
      expect(await user.read(runId, 'status steps { node } coaching { advice }')).toEqual({
        status: 'COMPLETED',
        steps: ['anomaly_detection', 'news_correlation', 'content_generator'].map((node) => ({
          node,
        })),
        coaching: null,
      });
      expect(await user.query(`{ node(id: "${runId}") { id } }`)).toEqual({ id: runId });
      expect((await collect(user.events(runId))).at(-1)?.type).toBe('RUN_COMPLETED');
    }
  });

  test('a second run that finds nothing new calls no model, even with no cached reply', async () => {
    await prisma.cachedReply.deleteMany();
    const { id: scanId } = await prisma.scan.findFirstOrThrow();
    const finding = { scanId, symbol, date: earningsDay, personaKeys: ['burry'] };
    const key = await prisma.$transaction((transaction) =>
      enqueueNewsroomRun(server.desk, transaction, finding),
    );
    await collect(api.events(`Run_${key}`));
    expect(await api.read(`Run_${key}`, 'status steps { note }')).toEqual({
      status: 'COMPLETED',
      steps: [{ note: null }, { note: null }, { note: 'Nothing about the move has changed.' }],
    });
    expect(agents()).toEqual([]);
  });

  test('a run says why it wrote no drafts: the evidence, then the limit', async () => {
    const fields = 'retryable drafts { id } steps { status message note }';
    const withNote = (text: string) => ({
      retryable: false,
      drafts: [],
      steps: expect.arrayContaining([
        { status: 'COMPLETED', message: null, note: expect.stringContaining(text) },
      ]),
    });
    const [weak = ''] = await scan({ symbols: [symbol], date: unexplainedDay });
    expect(await api.read(weak, fields)).toEqual(withNote('It has no evidence'));

    await choose({ dailyMoveLimit: 0 });
    const [late = ''] = await scan({ symbols: ['NIMB.DEMO'], date: '2022-08-03' });
    expect(await api.read(late, fields)).toEqual(withNote('daily limit of 0'));
    expect(agents()).not.toContain('writer');
    await choose({ dailyMoveLimit: 5 });
  });

  test('the example scan leaves drafts waiting', async () => {
    const example = z.looseObject({}).parse(await api.query('{ scanExample { date symbols } }'));
    const before = await prisma.draft.count();
    await scan(example);
    expect(await prisma.draft.count()).toBeGreaterThan(before);
  });
});

describe("the manager's choices", () => {
  test('what is left out stays, and a null strength means any', async () => {
    await choose({ intervalMinutes: 30, leastStrength: null });
    await choose({ personas: [' Burry ', 'burry', 'house'], scheduled: null });
    expect(await demo.query(`{ newsroom { ${CHOICES} } }`)).toEqual({
      scheduled: false,
      intervalMinutes: 30,
      leastStrength: null,
      dailyMoveLimit: 5,
      personas: ['burry', 'house'],
    });
  });

  test.each([
    [{ intervalMinutes: 4 }, 'from 5 to 1440'],
    [{ dailyMoveLimit: -1 }, 'from 0 to 100'],
    [{ personas: ['nobody'] }, '"nobody"'],
  ])('%j is refused, and changes nothing', async (input, text) => {
    const stored = () => Promise.all([prisma.newsroom.findMany(), prisma.setting.findMany()]);
    const before = await stored();
    expect(await choose({ scheduled: true, ...input })).toMatchObject(refusal(text));
    expect(await stored()).toEqual(before);
  });

  test("a run defaults to them, and writes as the manager's own persona until it is archived", async () => {
    const key = 'night-desk';
    await prisma.persona.create({ data: { key, name: 'Night desk', voice: 'Dry and brief.' } });
    await choose({ personas: [key] });
    const id = await api.finish('explain', { symbol, date: unexplainedDay });
    const draft = { persona: { name: 'Night desk' } };
    expect(await api.read(id, 'purpose personas drafts { persona { name } }')).toEqual({
      purpose: 'REQUEST',
      personas: [key],
      drafts: [draft, draft],
    });

    await prisma.persona.update({ where: { key }, data: { archivedAt: new Date() } });
    expect(await api.query('{ newsroom { personas } }')).toEqual({ personas: [] });
    expect(await api.request('explain', { symbol, personas: [key] })).toMatchObject(
      refusal('archived'),
    );
  });
});

describe('the coverage list', () => {
  test('a pasted list adds what is known, once, and names the rest', async () => {
    await folder.write('prices/BROKE.csv', 'not,prices\n');
    const typed = ['$zeta', 'ZETA', 'VIX', '^VIX', 'acme.demo', 'NOPE', '<b>\0', 'BROKE'];
    expect(await cover(typed)).toMatchObject({
      added: ['ZETA', '^VIX', 'ACME.DEMO'],
      refused: [
        { symbol: expect.stringContaining('<b>'), message: 'This is not a symbol.' },
        { symbol: 'NOPE', message: 'No source knows this symbol.' },
        { symbol: 'BROKE', ...refusal('BROKE.csv') },
      ],
    });
    expect(await cover(['zeta'])).toMatchObject({ added: [], refused: [] });

    await api.query(
      'mutation { coverageRemove(input: { symbols: ["^vix", "NOPE"] }) { __typename } }',
    );
    expect(await covered()).toEqual(['ACME.DEMO', 'ZETA']);
  });

  test('too long a list is refused whole', async () => {
    const many = Array.from({ length: MAX_COVERED + 1 }, () => 'QUIL');
    expect(await cover(many)).toMatchObject(refusal('from 1 to 1000 symbols'));
    expect(await covered()).not.toContain('QUIL');
  });

  test('two managers cannot both take the last place', async () => {
    const room = MAX_COVERED - (await covered()).length - 1;
    const rows = Array.from({ length: room }, (_, index) => ({ symbol: `F${index}` }));
    const terms = { name: 'Filler', type: 'EQUITY', currency: 'USD', timeZone: 'UTC' } as const;
    await prisma.instrument.createMany({ data: rows.map((row) => ({ ...row, ...terms })) });
    await prisma.coverage.createMany({ data: rows });

    expect(await Promise.all([cover(['QUIL']), cover(['SPY'])])).toContainEqual(
      expect.objectContaining({ added: [], refused: [expect.objectContaining(refusal('full'))] }),
    );
    expect(await covered()).toHaveLength(MAX_COVERED);
  });
});
