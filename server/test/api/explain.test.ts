import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { collect } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';

const { api, demo, folder } = await startDesk('RULES');
const { symbol, earningsDay, unexplainedDay, marketDay, splitDay } = FOLDER_STORY;

const explain = async (date: string, fields: string) =>
  api.read(await api.finish('explain', { symbol, date }), fields);
const drafts = async (personas: string[]) =>
  api.read(
    await api.finish('explain', { symbol, date: unexplainedDay, personas }),
    'drafts { persona { key } }',
  );
const runCount = () => api.query('{ runs { totalCount } }');

describe('explaining a move', () => {
  test('the day after good results is company news, with strong evidence and six drafts', async () => {
    const run = await explain(
      earningsDay,
      `status engine usage { modelCalls inputTokens } coaching { warning } drafts { platform status persona { key } }
       move { cause strength newsCovered earningsDate statistics { change isAnomaly } evidence { article { title } } }`,
    );
    expect(run).toMatchObject({
      status: 'COMPLETED',
      engine: 'RULES',
      usage: { modelCalls: 0, inputTokens: null },
      coaching: { warning: null },
      move: {
        cause: 'COMPANY_NEWS',
        strength: 'STRONG',
        newsCovered: true,
        earningsDate: '2024-02-21',
        statistics: { change: expect.closeTo(0.18, 4), isAnomaly: true },
      },
      drafts: ['buffett', 'trump', 'burry'].flatMap((key) =>
        ['X', 'LINKEDIN'].map((platform) => ({ platform, status: 'PENDING', persona: { key } })),
      ),
    });
    expect(JSON.stringify(run)).toContain('beats earnings estimates');
    expect(JSON.stringify(run)).not.toMatch(/kitchen gadgets|closes at a record high/);
  });

  test('a fall with no headline is unexplained, with no news coverage', async () => {
    expect(
      await explain(unexplainedDay, 'move { cause strength newsCovered evidence { score } }'),
    ).toEqual({
      move: { cause: 'UNEXPLAINED', strength: null, newsCovered: false, evidence: [] },
    });
  });

  test("a rise that the benchmark accounts for is the market's", async () => {
    expect(await explain(marketDay, 'move { cause }')).toEqual({ move: { cause: 'MARKET' } });
  });

  test('the day of a split is ordinary, and ends the run after one node', async () => {
    const fields =
      'status coaching { advice } drafts { id } steps { status } move { cause explanation statistics { isAnomaly } }';
    expect(await explain(splitDay, fields)).toEqual({
      status: 'COMPLETED',
      coaching: null,
      drafts: [],
      steps: ['COMPLETED', 'SKIPPED', 'SKIPPED', 'SKIPPED'].map((status) => ({ status })),
      move: { cause: null, explanation: null, statistics: { isAnomaly: false } },
    });
  });

  test('runs on one day, even at once and by two users, share one move and its drafts', async () => {
    const results = await Promise.all(
      [api, demo, api, demo].map(async (user) =>
        user.read(
          await user.finish('explain', { symbol: 'quil', date: marketDay }),
          'status move { id } drafts { id revision }',
        ),
      ),
    );
    expect(new Set(results.map((result) => JSON.stringify(result))).size).toBe(1);
    expect(results[0]).toMatchObject({
      status: 'COMPLETED',
      drafts: Array.from({ length: 6 }, () => ({ revision: 1 })),
    });
  });

  test('the personas choose the drafts, and none means none', async () => {
    expect(await drafts([' Burry', 'burry'])).toEqual({
      drafts: [{ persona: { key: 'burry' } }, { persona: { key: 'burry' } }],
    });
    expect(await drafts([])).toEqual({ drafts: [] });
  });

  test("the demo trader's record earns a warning that the owner does not get", async () => {
    const typesOf = async (user: typeof api) =>
      (await collect(user.events(await user.start('explain', { symbol, date: earningsDay })))).map(
        (event) => event.type,
      );
    expect(await typesOf(demo)).toEqual(
      expect.arrayContaining(['COACHING_WARNING', 'CONTENT_READY']),
    );
    expect(await typesOf(api)).not.toContain('COACHING_WARNING');
  });

  test.each([true, false])(
    'the example for a first run is an unusual day (simulated: %s)',
    async (simulated) => {
      const { date, instrument } = z
        .object({ date: z.string(), instrument: z.object({ symbol: z.string() }) })
        .parse(
          await api.query(
            'query ($simulated: Boolean!) { moveExample(simulated: $simulated) { date instrument { symbol } } }',
            { simulated },
          ),
        );
      const id = await api.finish('explain', { symbol: instrument.symbol, date });
      expect(await api.read(id, 'simulated move { statistics { isAnomaly } }')).toEqual({
        simulated,
        move: { statistics: { isAnomaly: true } },
      });
    },
  );
});

describe('bad input is a typed error, and starts no run', () => {
  test.each([
    [{ symbol: 'NOPE' }, 'NotFoundError', /No source knows the symbol NOPE/],
    [{ symbol: 'Zetaline' }, 'NotFoundError', /Did you mean ZETA \(Zetaline Robotics Inc\.\)/],
    [{ symbol: '../secret' }, 'InvalidInputError', /not a symbol/],
    [{ symbol, date: '2999-01-04' }, 'InvalidInputError', /future/],
    [{ symbol, date: '2024-02-24' }, 'InvalidInputError', /2024-02-24.*2024-02-23/],
    [{ symbol, personas: ['lynch'] }, 'InvalidInputError', /no persona "lynch".*buffett/],
    [{ symbol: 'BROKEN' }, 'InvalidInputError', /BROKEN\.csv.*line 3.*twelve/],
  ])('%j', async (input, typename, message) => {
    await folder.write(
      'prices/BROKEN.csv',
      'date,open,high,low,close,volume\n2024-01-02,1,2,1,2,9\n2024-01-03,1,2,1,twelve,9\n',
    );
    const before = await runCount();
    expect(await api.request('explain', input)).toEqual({
      __typename: typename,
      message: expect.stringMatching(message),
    });
    expect(await runCount()).toEqual(before);
  });

  test('a date that no calendar has is refused before the mutation runs', async () => {
    await expect(api.request('explain', { symbol, date: '2024-02-30' })).rejects.toThrow(
      /a real date/,
    );
  });
});
