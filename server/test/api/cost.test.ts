import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { FOLDER_END as asOf, startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';

// At 2 and 10 USD a million, a call of 1,000 tokens in and 100 out costs 0.003 USD.
const PRICES = { LLM_PRICES: 'test-model=2/10' };
const USAGE = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 };
const { api, demo, model, server } = await startDesk('MODEL', PRICES);

const FAST = { symbols: ['ZETA'], asOf, depth: 'FAST' };
const usd = (amount: string) => ({ amount, currency: 'USD' });
const COST = 'modelCalls reusedReplies cost { amount currency } costFloor { amount currency }';
const analyze = async (input: object, fields: string, user = api) =>
  user.read(await user.finish('analyze', { ...FAST, ...input }), fields);
const billed = () => void (model.respond = () => ({ usage: USAGE }));
const agentsCalled = () =>
  model.requests
    .splice(0)
    .map((request) => request.agent)
    .toSorted();

describe('what a run costs', () => {
  test('comes from real usage, by agent and role, with a repair counted too', async () => {
    model.respond = ({ agent, prompt }) => ({
      usage: USAGE,
      ...(agent === 'news' && !prompt.includes('last reply') && { text: 'Hm.' }),
    });
    const share = 'name usage { modelCalls cost { amount } }';
    expect(
      await analyze(
        {},
        `usage { ${COST} inputTokens priceBases byRole { ${share} } byAgent { name } }`,
      ),
    ).toEqual({
      usage: {
        modelCalls: 4,
        reusedReplies: 0,
        inputTokens: 4000,
        cost: usd('0.012'),
        costFloor: null,
        priceBases: ['LLM_PRICES'],
        byAgent: ['manager', 'news', 'technical'].map((name) => ({ name })),
        byRole: [
          { name: 'analyst', usage: { modelCalls: 3, cost: { amount: '0.009' } } },
          { name: 'manager', usage: { modelCalls: 1, cost: { amount: '0.003' } } },
        ],
      },
    });
  });

  test('adds up by month for its owner alone, and stays when the run is deleted', async () => {
    billed();
    const id = await demo.finish('analyze', FAST);
    expect(
      await demo.query('mutation ($id: ID!) { runDelete(input: { id: $id }) { __typename } }', {
        id,
      }),
    ).toEqual({ __typename: 'RunDeletion' });
    expect(await demo.query(`{ monthlyUsage { month usage { ${COST} } } }`)).toEqual([
      {
        month: new Date().toISOString().slice(0, 7),
        usage: { modelCalls: 3, reusedReplies: 0, cost: usd('0.009'), costFloor: null },
      },
    ]);
    expect(await demo.query('{ decisions { totalCount } }')).toEqual({ totalCount: 0 });
    expect(
      await server.desk.prisma.modelCall.count({
        where: { runId: null, userPrompt: '', reply: '', symbol: null },
      }),
    ).toBe(3);
  });

  test('is a floor when a call reports no usage', async () => {
    model.respond = ({ agent }) => ({ usage: agent === 'manager' ? null : USAGE });
    expect(await analyze({}, `usage { ${COST} }`)).toEqual({
      usage: { modelCalls: 3, reusedReplies: 0, cost: null, costFloor: usd('0.006') },
    });
  });

  test('is estimated beforehand', async () => {
    const estimate = z.object({
      modelCalls: z.number(),
      inputTokens: z.number(),
      cost: z.object({ amount: z.string() }),
    });
    const ask = async (field: string) =>
      estimate.parse(await api.query(`{ ${field} { modelCalls inputTokens cost { amount } } }`));
    const five = await ask('analysisEstimate(symbolCount: 5)');
    expect([
      five.modelCalls,
      (await ask('analysisEstimate(depth: FAST)')).modelCalls,
      (await ask('moveEstimate')).modelCalls,
    ]).toEqual([31, 3, 5]);
    expect(Number(five.cost.amount)).toBeGreaterThan((five.inputTokens * 2) / 1e6);
    await expect(ask('analysisEstimate(symbolCount: 6)')).rejects.toThrow(/one to five/);
  });

  test('the exact prompts and replies are kept', async () => {
    const text =
      '```json\n{"thesis":"Wait.","action":"HOLD","confidence":0.3,"size":null,"conditions":[]}\n```';
    model.respond = ({ agent }) => (agent === 'manager' ? { text } : {});
    const run = await analyze({}, 'transcript { agent systemPrompt userPrompt reply usable }');
    const [systemPrompt, userPrompt] =
      model.requests.at(-1)?.messages.map((message) => message.content) ?? [];
    expect(run).toEqual({
      transcript: expect.arrayContaining([
        { agent: 'manager', systemPrompt, userPrompt, reply: text, usable: true },
      ]),
    });
  });
});

describe('the shared cache', () => {
  const input = { outlook: 'MONTH', fresh: false };

  test("answers another user's equal prompts for nothing, says so, and is skipped by `fresh`", async () => {
    billed();
    await analyze(input, 'id');
    expect(agentsCalled()).toHaveLength(3);
    expect(await analyze(input, `usage { ${COST} } reports { replySource }`, demo)).toEqual({
      usage: { modelCalls: 0, reusedReplies: 3, cost: usd('0'), costFloor: null },
      reports: Array.from({ length: 3 }, () => ({ replySource: 'CACHE' })),
    });
    expect(agentsCalled()).toEqual([]);
    await analyze({ ...input, fresh: true }, 'id');
    expect(agentsCalled()).toHaveLength(3);
  });

  test("never holds a prompt with a trader's account or record", async () => {
    const explain = { symbol: 'ZETA', date: FOLDER_STORY.earningsDay, personas: [], fresh: false };
    const both = async () => {
      await analyze({ ...input, symbols: ['QUIL'], asOf: null }, 'id');
      await api.finish('explain', explain);
      return agentsCalled();
    };
    expect(await both()).toEqual(['coach', 'explainer', 'manager', 'technical']);
    expect(await both()).toEqual(['coach', 'manager']);
  });

  test('forgets the replies of a run that is deleted', async () => {
    const id = await api.finish('analyze', { ...FAST, outlook: 'DAY' });
    await api.query('mutation ($id: ID!) { runDelete(input: { id: $id }) { __typename } }', { id });
    expect(
      await analyze({ outlook: 'DAY', fresh: false }, 'usage { reusedReplies }', demo),
    ).toEqual({ usage: { reusedReplies: 0 } });
  });

  test('does not answer for another model, which has no price and so an unknown cost', async () => {
    await server.restart({ environment: { LLM_MODEL: 'other-model' } });
    expect(await analyze(input, `usage { ${COST} }`)).toEqual({
      usage: { modelCalls: 3, reusedReplies: 0, cost: null, costFloor: null },
    });
  });
});

describe('a budget', () => {
  // 0.1 USD a call, and about 0.026 by estimate.
  const expensive = { LLM_PRICES: 'test-model=0/100' };
  const spend = () =>
    void (model.respond = () => ({
      usage: { ...USAGE, completion_tokens: 1000, total_tokens: 2000 },
    }));

  test('for a run stops new calls, keeps the finished work, and gives no HOLD', async () => {
    await server.restart({ environment: { ...expensive, BUDGET_RUN_USD: '0.21' } });
    spend();
    expect(
      await analyze(
        {},
        'status decisions { id } failures { message } reports { status } usage { cost { amount } }',
      ),
    ).toEqual({
      status: 'FAILED',
      decisions: [],
      failures: [{ message: expect.stringMatching(/run's budget of 0\.21 USD.*BUDGET_RUN_USD/) }],
      reports: ['COMPLETED', 'COMPLETED', 'FAILED'].map((status) => ({ status })),
      usage: { cost: { amount: '0.2' } },
    });
    expect(agentsCalled()).toEqual(['news', 'technical']);
  });

  test('for the day counts earlier runs, and calls side by side cannot pass it together', async () => {
    await server.desk.prisma.modelCall.deleteMany({ where: { charge: { lt: '0.1' } } });
    await server.restart({ environment: { ...expensive, BUDGET_DAY_USD: '0.26' } });
    expect(await api.query('{ budget { leftToday { amount } } }')).toEqual({
      leftToday: { amount: '0.06' },
    });
    spend();
    const runs = await Promise.all(
      [false, true, false].map((incognito) => analyze({ depth: 'PRO', incognito }, 'status')),
    );
    expect(runs).toEqual(runs.map(() => ({ status: 'FAILED' })));
    // Two estimates fit in what is left, and one real cost does not.
    expect(agentsCalled().length).toBeOneOf([1, 2]);
    expect(await api.query('{ budget { leftToday { amount } } }')).toEqual({
      leftToday: { amount: '0' },
    });
  });

  test('refuses a model that it cannot price', async () => {
    await server.restart({ environment: { LLM_PRICES: undefined, BUDGET_DAY_USD: '5' } });
    expect(await api.request('analyze', FAST)).toEqual({
      __typename: 'RefusedError',
      message: expect.stringMatching(/test-model has no known price.*LLM_PRICES/),
    });
  });
});
