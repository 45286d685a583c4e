import { EventEmitter, once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { backtesterOf, DECIDED } from '../support/backtests.ts';
import { filesAsOf } from '../support/cut-folder.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { settingsOf } from '../support/settings-api.ts';

// At 2 and 10 USD a million, a call of 1,000 tokens in and 100 out costs 0.003 USD.
const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 };
const { api, demo, model, server, folder } = await startDesk('MODEL', {
  LLM_PRICES: 'test-model=2/10',
});
const backtester = backtesterOf(api);

const RULES = { symbols: ['zeta', 'QUIL'], from: '2024-02-03', to: '2024-06-28', news: false };
const MODEL = {
  symbols: ['ZETA'],
  from: '2024-04-29',
  to: '2024-05-17',
  engine: 'MODEL',
  depth: 'FAST',
  news: false,
};
const BUY = { action: 'BUY', size: 0.02 };
const CURVES = 'performance { strategy curve { date equity { amount } } }';
const TRADED = `${DECIDED} fill { date quantity price { amount } } unfilled`;
const rules = await backtester.finish(RULES);

describe('under RULES', () => {
  test('the report has the baselines, its own record and its warnings, and asks no model', async () => {
    const fields = `status symbols from doneCount plannedCount usage { modelCalls } warnings { kind }
      performance { strategy totalReturn } trackRecord { graded forecasts { outlook calls } }`;
    expect(await backtester.read(rules, fields)).toEqual({
      status: 'COMPLETED',
      symbols: ['ZETA', 'QUIL'],
      from: '2024-02-05',
      doneCount: 42,
      plannedCount: 42,
      usage: { modelCalls: 0 },
      warnings: [{ kind: 'SURVIVORSHIP' }],
      performance: ['DESK', 'BENCHMARK', 'EQUAL_WEIGHT', 'MOMENTUM'].map((strategy) => ({
        strategy,
        totalReturn: expect.any(Number),
      })),
      trackRecord: { graded: 34, forecasts: [{ outlook: 'WEEK', calls: 40 }] },
    });
    expect(await api.query('{ runs { totalCount } }')).toEqual({ totalCount: 0 });
    expect(await api.query('{ calls { totalCount } }')).toEqual({ totalCount: 0 });
  });

  test("it is its owner's alone", async () => {
    const [first] = await backtester.decisions(rules, 'id');
    const nodeFor = (user: typeof api) =>
      user.query('query ($id: ID!) { node(id: $id) { id } }', first);
    expect([await nodeFor(api), await nodeFor(demo)]).toEqual([first, null]);
    expect(await demo.query('{ backtests { totalCount } }')).toEqual({ totalCount: 0 });
    expect(await backtesterOf(demo).change('Cancel', rules)).toMatchObject({
      __typename: 'NotFoundError',
    });
  });

  test.each([
    [{ symbols: Array.from({ length: 101 }, (_, index) => `S${index}`) }, '1 to 100 symbols'],
    [
      {
        symbols: Array.from({ length: 99 }, (_, index) => `S${index}`),
        from: '2010-01-01',
        step: 'DAY',
      },
      'at most 30,000',
    ],
    [{ from: '1990-01-01' }, 'at most 20 years'],
    [{ from: '2098-01-01', to: '2099-01-01' }, 'in the future'],
    [{ from: '2024-06-28' }, 'must start before it ends'],
    [{ slippage: 5 }, 'The slippage is a fraction'],
    [{ symbols: ['ZETA', 'ACME.DEMO'] }, 'covers one market'],
    [{ symbols: ['NOPE'] }, 'No source knows the symbol NOPE'],
    [{ from: '2020-01-01', to: '2020-06-01' }, 'Its prices run from 2023-01-02'],
  ])('request %# is refused with its cause', async (change, cause) => {
    expect(await backtester.request({ ...RULES, ...change })).toMatchObject({
      message: expect.stringContaining(cause),
    });
    expect(await api.query('{ backtests { totalCount } }')).toEqual({ totalCount: 1 });
  });
});

describe('with a model', () => {
  test('an estimate comes first, and a failed decision is a failure and no HOLD', async () => {
    const estimate =
      '... on BacktestEstimate { decisionCount usage { modelCalls cost { currency } } }';
    expect(
      await api.query(
        `query ($input: BacktestStartInput!) { backtestEstimate(input: $input) { ${estimate} } }`,
        { input: MODEL },
      ),
    ).toEqual({
      decisionCount: 3,
      usage: { modelCalls: 6, cost: { currency: 'USD' } },
    });
    expect(model.requests).toEqual([]);

    model.respond = ({ agent, prompt }) =>
      agent === 'manager' && prompt.includes('Close on 2024-05-06')
        ? { status: 401 }
        : { usage, fields: agent === 'manager' ? BUY : {} };
    const id = await backtester.finish(MODEL);
    expect(
      await backtester.read(
        id,
        'status failedCount usage { modelCalls cost { amount } } warnings { kind }',
      ),
    ).toEqual({
      status: 'COMPLETED',
      failedCount: 1,
      usage: { modelCalls: 5, cost: { amount: '0.015' } },
      warnings: [{ kind: 'SURVIVORSHIP' }, { kind: 'MODEL_MEMORY' }, { kind: 'FAILURES' }],
    });
    const made = {
      finalAction: 'BUY',
      failure: null,
      details: { origin: 'STORED' },
      transcript: [{ agent: 'technical' }, { agent: 'manager' }],
    };
    expect(
      await backtester.decisions(
        id,
        'finalAction failure fill { date } details { origin } transcript { agent }',
      ),
    ).toMatchObject([
      { ...made, fill: { date: '2024-04-30' } },
      {
        finalAction: null,
        failure: expect.stringContaining('LLM_API_KEY'),
        fill: null,
        details: null,
      },
      { ...made, fill: { date: '2024-05-14' } },
    ]);
  });

  test('a budget, a cancel and a restart each stop it, and it goes on to the same result, paying once', async () => {
    const input = { ...MODEL, outlook: 'MONTH' };
    const settings = settingsOf(api);
    const manager = new EventEmitter();
    let holds = 2;
    model.respond = async ({ agent, prompt, signal }) => {
      if (agent === 'manager' && prompt.includes('Close on 2024-05-13') && holds-- > 0) {
        manager.emit('asked');
        await once(signal, 'abort');
      }
      return { usage, fields: agent === 'manager' ? BUY : {} };
    };
    await settings.save({ BUDGET_RUN_USD: '0.0125' });
    const id = await backtester.finish(input);
    expect(await backtester.read(id, 'status failure doneCount failedCount resumable')).toEqual({
      status: 'FAILED',
      failure: expect.stringContaining('BUDGET_RUN_USD'),
      doneCount: 1,
      failedCount: 0,
      resumable: true,
    });

    await settings.reset(['BUDGET_RUN_USD']);
    await Promise.all([once(manager, 'asked'), backtester.change('Resume', id)]);
    expect(await backtester.change('Cancel', id)).toMatchObject({ status: 'CANCELLED' });
    await Promise.all([once(manager, 'asked'), backtester.change('Resume', id)]);
    await server.restart();
    await backtester.until(id);
    expect(await backtester.read(id, 'status usage { modelCalls }')).toEqual({
      status: 'COMPLETED',
      usage: { modelCalls: 6 },
    });

    const unbroken = await backtester.finish(input);
    expect(await backtester.read(id, CURVES)).toEqual(await backtester.read(unbroken, CURVES));
    expect(await backtester.decisions(id, TRADED)).toEqual(
      await backtester.decisions(unbroken, TRADED),
    );
    await api.query('mutation ($id: ID!) { backtestDelete(input: { id: $id }) { __typename } }', {
      id,
    });
    expect(await backtester.read(id, 'id')).toBeNull();
  });

  test('a model that is down stops it after three days', async () => {
    model.respond = () => ({ status: 401 });
    const id = await backtester.finish({ ...MODEL, from: '2024-01-01' });
    expect(await backtester.read(id, 'status failure failedCount')).toEqual({
      status: 'FAILED',
      failure: expect.stringContaining('3 decision days in a row'),
      failedCount: 2,
    });
  });
});

test('a benchmark is not scored against itself, and a shortened period and absent news are named', async () => {
  const id = await backtester.finish({
    ...RULES,
    symbols: ['SPY'],
    from: '2022-06-01',
    to: '2023-04-28',
    step: 'MONTH',
  });
  const fields = `warnings { message } trackRecord { graded withoutBenchmark overall { independentCalls } }
    decisions(first: 2) { nodes { details { reasoning { reports { summary } } } } }`;
  const report = await backtester.read(id, fields);
  expect(report).toMatchObject({ trackRecord: { graded: 2, withoutBenchmark: 2, overall: null } });
  expect(JSON.stringify(report)).toMatch(/starts on 2023-01-02, not 2022-06-01.*News was off/);
});

describe('when the data changes', () => {
  const detailsOf = async (first: number) => {
    const page = await backtester.read(
      rules,
      `decisions(symbol: "zeta", first: ${first}) { nodes { details { origin notice } } }`,
    );
    const nodes = z.array(z.object({ details: z.unknown() }));
    return z
      .object({ decisions: z.object({ nodes }) })
      .parse(page)
      .decisions.nodes.map(({ details }) => details);
  };
  const REBUILT = { origin: 'REBUILT', notice: null };

  test('cutting off later prices, filings and a split changes no earlier decision', async () => {
    const day = '2024-04-15';
    for (const [name, text] of Object.entries(await filesAsOf(folder.directory, day)))
      await folder.write(name, text);
    const earlier = (await backtester.decisions(rules)).filter(({ date }) => String(date) <= day);
    expect(await backtester.decisions(await backtester.finish(RULES))).toEqual(earlier);
    expect(earlier).toContainEqual(expect.objectContaining({ finalAction: 'BUY' }));
    expect(await detailsOf(11)).toEqual(Array.from({ length: 11 }, () => REBUILT));
  });

  test('rebuilt details say so from the day of a corrected price', async () => {
    const prices = await folder.read('prices/ZETA.csv');
    await folder.write('prices/ZETA.csv', prices.replace(/^"2024-02-08".*\n/m, ''));
    expect(await detailsOf(2)).toEqual([
      REBUILT,
      { origin: 'CHANGED', notice: expect.stringContaining('The data has changed') },
    ]);
  });
});
