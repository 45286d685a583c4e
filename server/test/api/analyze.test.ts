import { describe, expect, test } from 'vitest';
import { collect } from '../support/api.ts';
import { FOLDER_END as asOf, startDesk } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';

const { api, model, folder, server } = await startDesk('MODEL', { DRAIN_SECONDS: '1' });

const analyze = async (input: object, fields: string) =>
  api.read(await api.finish('analyze', { symbols: ['ZETA'], asOf, ...input }), fields);
const agentsCalled = () => model.requests.map((request) => request.agent).toSorted();

describe('deciding on a stock', () => {
  test('PRO is seven calls, each named after its agent, and one decision with its evidence', async () => {
    model.respond = ({ agent }) =>
      agent === 'manager' ? { fields: { action: 'BUY', confidence: 0.61, size: 0.02 } } : {};
    const run = await analyze(
      { symbols: [' $zeta ', 'ZETA'] },
      `status engine symbols replay failures { message } usage { modelCalls models inputTokens }
       decisions { asOf priceDate managerAction finalAction confidence suggestedSize finalSize stop { currency }
         reports { agent status } facts { key source } }`,
    );
    const agents = ['market', 'technical', 'fundamental', 'news', 'bull', 'bear', 'manager'];
    expect(agentsCalled()).toEqual(agents.toSorted());
    expect(run).toMatchObject({
      status: 'COMPLETED',
      engine: 'MODEL',
      symbols: ['ZETA'],
      replay: true,
      failures: [],
      usage: { modelCalls: 7, models: ['test-model'], inputTokens: expect.any(Number) },
      decisions: [
        {
          asOf: '2024-06-28T21:00:00.000Z',
          priceDate: '2024-06-28',
          managerAction: 'BUY',
          finalAction: 'BUY',
          confidence: 0.61,
          suggestedSize: 0.02,
          finalSize: 0.02,
          stop: { currency: 'USD' },
          reports: agents.map((agent) => ({ agent, status: 'COMPLETED' })),
          facts: expect.arrayContaining([{ key: 'rsi14', source: 'Market data folder' }]),
        },
      ],
    });
  });

  test('at MAX the judge rules on both sides', async () => {
    const side = { strength: expect.any(Number), verdict: expect.any(String) };
    expect(
      await analyze(
        { depth: 'MAX' },
        'usage { modelCalls } reports { agent ruling { bull { strength verdict } bear { strength verdict } } }',
      ),
    ).toEqual({
      usage: { modelCalls: 10 },
      reports: expect.arrayContaining([{ agent: 'judge', ruling: { bull: side, bear: side } }]),
    });
  });

  test('a slow symbol does not hold up another, and they share one market analyst', async () => {
    const gate = createGate();
    model.respond = ({ prompt }) => (prompt.includes('Zetaline') ? gate.opened : undefined);
    const id = await api.start('analyze', { symbols: ['ZETA', 'QUIL'], asOf });
    await collect(
      api.events(id),
      ({ type, node }) => type === 'NODE_COMPLETED' && node === 'risk_gate',
    );
    expect(await api.read(id, 'status decisions { instrument { symbol } }')).toEqual({
      status: 'RUNNING',
      decisions: [{ instrument: { symbol: 'QUIL' } }],
    });
    gate.open();
    await collect(api.events(id));
    expect(await api.read(id, 'decisions { instrument { symbol } }')).toEqual({
      decisions: ['ZETA', 'QUIL'].map((symbol) => ({ instrument: { symbol } })),
    });
    expect(agentsCalled().filter((agent) => agent === 'market')).toHaveLength(1);
  });

  test('a failed analyst keeps its slot, and the run goes on', async () => {
    model.respond = ({ agent }) => (agent === 'news' ? { text: 'I would rather not.' } : {});
    expect(
      await analyze(
        { depth: 'FAST' },
        'status usage { modelCalls } decisions { reports { agent status } }',
      ),
    ).toEqual({
      status: 'COMPLETED',
      usage: { modelCalls: 4 },
      decisions: [
        {
          reports: [
            { agent: 'technical', status: 'COMPLETED' },
            { agent: 'news', status: 'FAILED' },
            { agent: 'manager', status: 'COMPLETED' },
          ],
        },
      ],
    });
  });

  test("one symbol's failed manager is a failure and no HOLD, and costs the other nothing", async () => {
    model.respond = ({ agent, prompt }) =>
      agent === 'manager' && prompt.includes('Quillon') ? { status: 500 } : {};
    expect(
      await analyze(
        { symbols: ['ZETA', 'QUIL'], depth: 'FAST' },
        'status failures { symbol } decisions { instrument { symbol } }',
      ),
    ).toEqual({
      status: 'COMPLETED',
      failures: [{ symbol: 'QUIL' }],
      decisions: [{ instrument: { symbol: 'ZETA' } }],
    });
  });

  test.each([
    ['analyze', { symbols: ['ZETA'], asOf }],
    ['explain', { symbol: 'ZETA', date: '2024-02-22' }],
  ] as const)(
    'a refused key fails an %s run, names the setting and shows no key',
    async (kind, input) => {
      model.respond = () => ({ status: 401, error: 'Incorrect API key: key-of-the-test' });
      const run = await api.read(
        await api.finish(kind, input),
        'status decisions { id } drafts { id } failures { message } steps { message }',
      );
      expect(run).toMatchObject({
        status: 'FAILED',
        decisions: [],
        drafts: [],
        failures: [{ message: expect.stringContaining('LLM_API_KEY') }],
      });
      expect(JSON.stringify(run)).not.toContain('key-of-the-test');
    },
  );

  test('a move whose prices were corrected loses the explanation of the old figure', async () => {
    const explain = async () =>
      api.read(
        await api.finish('explain', { symbol: 'MEND', date: '2024-03-19', personas: [] }),
        'move { explanation engine }',
      );
    const prices = await folder.read('prices/ZETA.csv');
    await folder.write('prices/MEND.csv', prices);
    expect(await explain()).toEqual({ move: { explanation: expect.any(String), engine: 'MODEL' } });
    await folder.write(
      'prices/MEND.csv',
      prices.replace(/^2024-03-19,.*$/m, '2024-03-19,9,9,9,9,9,9000'),
    );
    model.respond = () => ({ status: 401 });
    expect(await explain()).toEqual({ move: { explanation: null, engine: null } });
  });

  test('a headline with characters that Postgres refuses costs no run', async () => {
    const title = 'Quillon Paper wins a contract \u0000 \ud800 in Europe';
    await folder.write(
      'news/QUIL.jsonl',
      JSON.stringify({ published_at: '2024-06-27T12:00:00Z', title, source: 'Wire', url: null }),
    );
    const run = await analyze({ symbols: ['QUIL'], depth: 'FAST' }, 'status facts { text }');
    expect(run).toMatchObject({ status: 'COMPLETED' });
    expect(JSON.stringify(run)).toContain('wins a contract');
  });

  test('cancelling aborts the call in flight, and keeps what was finished', async () => {
    model.respond = ({ agent }) => (agent === 'manager' ? { interrupt: 'stall' } : {});
    const id = await api.start('analyze', { symbols: ['ZETA'], asOf, depth: 'FAST' });
    await collect(api.events(id), ({ node }) => node === 'manager');
    await expect.poll(() => model.requests.length).toBe(3);
    expect(await api.cancel(id)).toMatchObject({ status: 'CANCELLED' });
    await expect.poll(() => model.requests.at(-1)?.signal.aborted).toBe(true);
    expect((await collect(api.events(id))).at(-1)?.type).toBe('RUN_CANCELLED');
    expect(await api.read(id, 'decisions { id } steps { status }')).toEqual({
      decisions: [],
      steps: ['COMPLETED', 'COMPLETED', 'COMPLETED', 'STOPPED', 'SKIPPED'].map((status) => ({
        status,
      })),
    });
  });

  test('a finished run cannot be cancelled', async () => {
    const id = await api.finish('analyze', { symbols: ['ZETA'], asOf, depth: 'FAST' });
    expect(await api.cancel(id)).toMatchObject({ __typename: 'RefusedError' });
    expect(await api.read(id, 'status')).toEqual({ status: 'COMPLETED' });
  });

  test('a run that a shutdown interrupts goes on after the start, and repeats only the call in flight', async () => {
    model.respond = ({ agent }) => (agent === 'manager' ? { interrupt: 'stall' } : {});
    const id = await api.start('analyze', { symbols: ['ZETA'], asOf, outlook: 'MONTH' });
    await expect.poll(() => model.requests.length).toBe(7);
    await server.restart({ whileDown: async () => void (model.respond = undefined) });
    const events = await collect(api.events(id));
    expect(events.map((event) => event.sequence)).toEqual(
      Array.from({ length: 20 }, (_, index) => index + 1),
    );
    expect(model.requests.slice(7).map((request) => request.rawBody)).toEqual([
      model.requests[6]?.rawBody,
    ]);
    expect(await api.read(id, 'status decisions { priceDate }')).toEqual({
      status: 'COMPLETED',
      decisions: [{ priceDate: '2024-06-28' }],
    });
  });
});

describe('bad input is a typed error, and starts no run', () => {
  test.each([
    [{ symbols: [] }, 'InvalidInputError', /one to five symbols.*none/],
    [{ symbols: ['A', 'B', 'C', 'D', 'E', 'F'] }, 'InvalidInputError', /one to five symbols.*6/],
    [{ symbols: ['ZETA', 'NOPE'] }, 'NotFoundError', /NOPE/],
    [{ symbols: ['ZETA'], asOf: '2999-01-01T00:00:00Z' }, 'InvalidInputError', /future/],
    [
      { symbols: ['ZETA'], asOf: '2020-01-01T00:00:00Z' },
      'InvalidInputError',
      /prices start on 2023-01-02/,
    ],
  ])('%j', async (input, typename, message) => {
    const before = await api.query('{ runs { totalCount } }');
    expect(await api.request('analyze', input)).toEqual({
      __typename: typename,
      message: expect.stringMatching(message),
    });
    expect(await api.query('{ runs { totalCount } }')).toEqual(before);
  });
});
