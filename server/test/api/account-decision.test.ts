import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { RUN_QUERY, runSchema } from '../../src/cli/runs/run-query.ts';
import { runText } from '../../src/cli/runs/run-text.ts';
import { accountReader } from '../../src/services/runs/account-reader.ts';
import { startAlpacaServer } from '../support/alpaca-server.ts';
import { collect, type Api } from '../support/api.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { createGate } from '../support/gate.ts';
import { advanceClock } from '../support/practice.ts';
import { traderOf } from '../support/trader.ts';

// The owner trades at Alpaca, and the demo trader at the built-in broker.
const alpaca = await startAlpacaServer({ ZETA: '50', QUIL: '100', SPY: '500' });
afterAll(() => alpaca.close());
const { server, model, api, demo } = await startDesk('MODEL', {
  ...alpaca.environment,
  CANDOR_NOW: '2024-06-26T21:30:00Z',
  RISK_MAX_INVESTED: '0.25',
  RISK_VOLATILITY_BUDGET: '0.5',
  DRAIN_SECONDS: '1',
});
const trader = traderOf(api);

beforeAll(async () => {
  await trader.place({ symbol: 'ZETA', quantity: '80' });
  await trader.place({ symbol: 'SPY', notional: '9000' });
  await traderOf(demo).place({ symbol: 'QUIL', notional: '2500' });
  await advanceClock(api, 'DAY');
  await trader.place({
    symbol: 'ZETA',
    quantity: '50',
    type: 'LIMIT',
    limitPrice: '20',
    timeInForce: 'UNTIL_CANCELLED',
  });
});
beforeEach(() => alpaca.api.restore());

const DECISION = `id finalAction finalSize riskFlags { rule message } instrument { symbol }
  orderOffer { side notional { amount } quantity note }`;
const decisionSchema = z.looseObject({
  id: z.string(),
  riskFlags: z.array(z.object({ rule: z.string(), message: z.string() })),
  instrument: z.object({ symbol: z.string() }),
});

function managerSays(action: string, size: number, thesis = 'The evidence says so.'): void {
  model.respond = ({ agent }) =>
    agent === 'manager' ? { fields: { action, size, thesis } } : undefined;
}

const promptsOf = (name: string) =>
  model.requests.filter(({ agent }) => agent === name).map(({ prompt }) => prompt);

async function decisionOf(id: string, symbol: string, user = api) {
  const { decisions } = z
    .object({ decisions: z.array(decisionSchema) })
    .parse(await user.read(id, `decisions { ${DECISION} }`));
  const decision = decisionSchema.parse(decisions.find((one) => one.instrument.symbol === symbol));
  return { ...decision, runId: id, rules: decision.riskFlags.map(({ rule }) => rule) };
}

async function decide(symbol: string, input: object = {}, user: Api = api) {
  const id = await user.finish('analyze', { symbols: [symbol], depth: 'FAST', ...input });
  return decisionOf(id, symbol, user);
}

describe('with the account at hand', () => {
  test('the manager alone sees the holdings, which are sourced facts that it may quote', async () => {
    managerSays('HOLD', 0, 'The position is worth $4,000.');
    const id = await api.start('analyze', { symbols: ['ZETA'], depth: 'MAX' });
    const events = await collect(
      api.subscribe(
        'subscription ($id: ID!) { runEvents(runId: $id) { node ... on ReportEvent { report { figures { fact { key } } } } } }',
        { id },
      ),
    );
    expect(events).toContainEqual({
      node: 'manager',
      report: { figures: [{ fact: { key: 'holdingValue' } }] },
    });
    for (const line of [
      'Account cash: 87,000.00 USD',
      'Share of equity held in ZETA: 4%',
      'Holding, in shares: 80',
      'Holding of SPY: 9%',
      'Cash in open buys of ZETA: 1,000.00 USD',
    ])
      expect(promptsOf('manager')[0]).toContain(line);
    const told = model.requests.filter(({ prompt }) => /Account cash|Holding|SPY: 9%/.test(prompt));
    expect(told.map(({ agent }) => agent)).toEqual(['manager']);
    expect(await api.read(id, 'facts { key source asOf }')).toEqual({
      facts: expect.arrayContaining([
        {
          key: 'holdingValue',
          source: 'Alpaca paper account',
          asOf: expect.stringContaining('2024-06-27T21'),
        },
      ]),
    });

    const { id: decisionId } = await decisionOf(id, 'ZETA');
    await api.query(
      'mutation ($input: ChatSendInput!) { chatSend(input: $input) { __typename } }',
      { input: { decisionId, text: 'What did my holding cost?' } },
    );
    expect(promptsOf('manager_chat')[0]).toContain('Holding, cost: 4,000.00 USD');
    expect(await demo.read(id, 'id')).toBeNull();
  });

  test("another user shares the analysts' replies, and sees only their own account", async () => {
    managerSays('HOLD', 0, 'Words for the owner alone.');
    await decide('ZETA');
    model.requests.length = 0;
    managerSays('HOLD', 0);
    await decide('ZETA', { fresh: false }, demo);
    expect(model.requests.map(({ agent }) => agent)).toEqual(['manager']);
    expect(promptsOf('manager')[0]).toMatch(/held in ZETA: 0%.*Holding of QUIL: 2\.\d+%/s);
    expect(promptsOf('manager')[0]).not.toContain('SPY:');
    const cached = await server.desk.prisma.cachedReply.findMany();
    expect(cached.length).toBeGreaterThan(0);
    expect(JSON.stringify(cached)).not.toContain('owner alone');
  });

  test('the caps count holdings, open buys and earlier BUYs; a demo symbol has its own account', async () => {
    managerSays('BUY', 0.09);
    const id = await api.finish('analyze', {
      symbols: ['ZETA', 'ACME.DEMO', 'QUIL'],
      depth: 'FAST',
    });
    expect(await decisionOf(id, 'ZETA')).toMatchObject({
      finalSize: 0.05,
      rules: ['MAX_POSITION'],
      orderOffer: { side: 'BUY', notional: { amount: '5000' }, note: null },
    });
    expect(await decisionOf(id, 'QUIL')).toMatchObject({
      finalSize: 0.06,
      riskFlags: [
        {
          rule: 'MAX_INVESTED',
          message: expect.stringContaining(
            "13% is, before 1% in open buys and 5% in this run's earlier BUYs",
          ),
        },
      ],
    });
    expect(await decisionOf(id, 'ACME.DEMO')).toMatchObject({ finalSize: 0.09 });
    expect(promptsOf('manager').find((prompt) => prompt.includes('(ACME.DEMO)'))).toContain(
      'Account cash: 100,000.00 USD',
    );
  });

  test.each([
    [0.01, { quantity: '20', note: null }],
    [0.07, { quantity: '80', note: expect.stringContaining('all that you hold') }],
  ])('a SELL of %d of equity offers that much of the holding', async (size, offer) => {
    managerSays('SELL', size);
    expect(await decide('ZETA')).toMatchObject({
      rules: [],
      orderOffer: { side: 'SELL', ...offer },
    });
  });

  test('a SELL of something not held says "avoid" everywhere, and offers no order', async () => {
    managerSays('SELL', 0.05);
    const decision = await decide('QUIL');
    expect(decision).toMatchObject({
      finalAction: 'SELL',
      riskFlags: [{ rule: 'NOT_HELD', message: expect.stringContaining('avoid it') }],
      orderOffer: { side: null, note: expect.stringContaining('Avoid') },
    });
    const printed = runText(runSchema.parse(await api.query(RUN_QUERY, { id: decision.runId })));
    const exported = JSON.stringify(
      await api.read(decision.runId, 'decisions { export(format: MARKDOWN) }'),
    );
    expect(printed).toContain('Avoid (SELL, not held)');
    expect(exported).toContain(': Avoid');
    expect(printed + exported).not.toMatch(/size 5%|Final size|stop:? \d/i);
    await api.query(
      'mutation ($input: ChatSendInput!) { chatSend(input: $input) { __typename } }',
      { input: { decisionId: decision.id, text: 'Why?' } },
    );
    expect(promptsOf('manager_chat')[0]).toMatch(/Your verdict: My call was SELL.*avoid it/);
  });

  test.each([
    ['a replay', { asOf: '2024-06-20T21:00:00Z' }, 'Account cash: 100,000.00 USD'],
    ['an incognito run', { incognito: true }, 'NOT SHARED'],
  ])('%s reads no account, and claims nothing of it', async (_, input, line) => {
    managerSays('SELL', 0.05);
    const reads = alpaca.api.requests('positions').length;
    expect(await decide('ZETA', input)).toMatchObject({
      finalAction: 'SELL',
      rules: [],
      orderOffer: { side: null },
    });
    expect(promptsOf('manager')[0]).toContain(line);
    expect(promptsOf('manager')[0]).not.toContain('Holding');
    expect(alpaca.api.requests('positions')).toHaveLength(reads);
  });
});

describe('with the broker unreachable', () => {
  test('a BUY shows with its caps skipped, and can be ordered only once the account is read', async () => {
    alpaca.api.fail('all', { answer: 'drop' });
    managerSays('BUY', 0.09);
    const decision = await decide('ZETA');
    expect(promptsOf('manager')[0]).toContain('UNAVAILABLE');
    expect(decision).toMatchObject({
      finalAction: 'BUY',
      finalSize: 0.09,
      riskFlags: [
        {
          rule: 'PORTFOLIO_UNAVAILABLE',
          message: expect.stringContaining('exposure caps skipped: portfolio unavailable'),
        },
      ],
      orderOffer: { side: null },
    });
    const sent = alpaca.api.requests('place').length;
    const refusal = await trader.refusal({
      symbol: 'ZETA',
      notional: '100',
      decisionId: decision.id,
    });
    expect(refusal).toContain('Alpaca');
    expect(alpaca.api.requests('place')).toHaveLength(sent);

    alpaca.api.restore();
    expect(await decisionOf(decision.runId, 'ZETA')).toMatchObject({
      orderOffer: {
        side: 'BUY',
        notional: { amount: '5000' },
        note: expect.stringContaining('already held'),
      },
    });
  });

  test('a SELL does not claim that nothing is held', async () => {
    alpaca.api.fail('all', { answer: 401 });
    managerSays('SELL', 0.05);
    const decision = await decide('QUIL');
    expect(decision).toMatchObject({
      rules: ['PORTFOLIO_UNAVAILABLE'],
      orderOffer: { side: null },
    });
    expect(JSON.stringify(decision)).not.toMatch(/avoid|hold no/i);
  });

  test('a silent broker holds up no analyst and no demo symbol, and the run can be cancelled', async () => {
    alpaca.api.fail('all', { answer: 'hang' });
    const id = await api.start('analyze', { symbols: ['ZETA', 'ACME.DEMO'], depth: 'FAST' });
    await collect(
      api.events(id),
      ({ type, node }) => node === 'risk_gate' && type === 'NODE_COMPLETED',
    );
    await collect(api.events(id), ({ node, symbol }) => node === 'manager' && symbol === 'ZETA');
    expect(promptsOf('manager')).toEqual([expect.stringContaining('(ACME.DEMO)')]);
    expect(await api.cancel(id)).toMatchObject({ status: 'CANCELLED' });
  });

  test('the wait ends at its deadline, or with the run; and a practice is no real time', async () => {
    alpaca.api.fail('all', { answer: 'hang' });
    const { desk } = server;
    const { id: ownerId } = await desk.prisma.user.findUniqueOrThrow({
      where: { profile: 'OWNER' },
    });
    const control = new AbortController();
    const read = (practice: boolean, deadlineMs?: number) =>
      accountReader(desk, { ownerId, practice }, deadlineMs)(false, control.signal);
    await expect(read(true, 50)).rejects.toThrow('no answer in 0.05 s');
    await expect(read(false)).rejects.toThrow('The run began in real time');
    const waiting = read(true);
    control.abort(new Error('Cancelled'));
    await expect(waiting).rejects.toThrow('Cancelled');
  });
});

test('a resumed run sees the account that it saw before, and then keeps no journal of it', async () => {
  const { prisma } = server.desk;
  const gate = createGate();
  model.respond = ({ agent }) => (agent === 'manager' ? gate.opened : undefined);
  const id = await api.start('analyze', { symbols: ['ZETA'], depth: 'FAST' });
  const journalled = { where: { node: 'account', journal: { not: null } } };
  await expect.poll(() => promptsOf('manager')).toHaveLength(1);
  await expect.poll(() => prisma.runStep.count(journalled)).toBe(1);
  await server.restart({
    async whileDown() {
      alpaca.exchange.setPrice('ZETA', '75');
      managerSays('HOLD', 0);
    },
  });
  await collect(api.events(id));
  const [before, after] = promptsOf('manager');
  expect(after).toBe(before);
  await expect.poll(() => server.desk.prisma.runStep.count(journalled)).toBe(0);
  await decide('ZETA');
  expect(promptsOf('manager')[2]).toContain('Holding, value: 6,000.00 USD');
});
