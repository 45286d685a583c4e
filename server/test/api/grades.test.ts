import { expect, test } from 'vitest';
import { z } from 'zod';
import { PROMPT_VERSION } from '../../src/agents/prompt-version.ts';
import { writeDueReflections } from '../../src/services/grading/write-reflections.ts';
import { startDesk } from '../support/desk-fixture.ts';
import { advanceClock } from '../support/practice.ts';

const { server, folder, model, api, demo } = await startDesk('MODEL', {
  CANDOR_NOW: '2024-03-01T15:00:00Z',
  LLM_MANAGER_MODEL: 'z-manager',
  LLM_PRICES: 'test-model=0/0,z-manager=1/1',
});

const GRADE = '{ tradingDays entryDate exitDate realizedReturn alpha }';
const CALL = `id record windowDays provedRight reflection pending { kind reason } grade ${GRADE}
  cutShortGrade ${GRADE} horizonGrade { exitDate } decision { id } rulesAction momentumAction
  forecastCheck { error noChangeError } stances { analyst stance }`;
const DECISION = `grade ${GRADE} lessons { text } call { ${CALL} }
  provenance { engine models promptVersion depth outlook }`;
const decisionSchema = z.looseObject({
  lessons: z.array(z.object({ text: z.string() })),
  call: z.looseObject({ id: z.string() }).nullable(),
});

async function decide(symbol: string, input: object = {}, user = api) {
  const runId = await user.finish('analyze', { symbols: [symbol], depth: 'FAST', ...input });
  const { decisions } = z
    .object({ decisions: z.tuple([decisionSchema]) })
    .parse(await user.read(runId, `decisions { ${DECISION} }`));
  return { ...decisions[0], runId, callId: decisions[0].call?.id };
}

const callOf = (id: string | undefined, user = api) =>
  user.query(`query ($id: ID!) { node(id: $id) { ... on Call { ${CALL} } } }`, { id });
const managerPrompts = () => model.requests.filter(({ agent }) => agent === 'manager');

async function change(symbol: string, from: string, to: string): Promise<number> {
  const rows = (await folder.read(`prices/${symbol}.csv`)).split('\n');
  const close = (day: string) => Number(rows.find((row) => row.startsWith(day))?.split(',')[5]);
  return close(to) / close(from) - 1;
}

async function set(name: string, value: string): Promise<void> {
  const update = `mutation { settingsUpdate(input: { changes: [{ name: "${name}", value: "${value}" }] }) { __typename } }`;
  expect(await api.query(update)).toEqual({ __typename: 'Settings' });
}

test('a replay is graded when it completes, and deleting its run leaves the grade', async () => {
  const own = await change('ZETA', '2023-10-03', '2023-11-01');
  const alpha = own - (await change('SPY', '2023-10-03', '2023-11-01'));
  const grade = {
    tradingDays: 21,
    entryDate: '2023-10-03',
    exitDate: '2023-11-01',
    realizedReturn: expect.closeTo(own, 10),
    alpha: expect.closeTo(alpha, 10),
  };
  const decision = await decide('ZETA', { asOf: '2023-10-02T21:00:00Z' });
  expect(decision).toMatchObject({
    grade,
    provenance: {
      engine: 'MODEL',
      models: ['z-manager', 'test-model'],
      promptVersion: PROMPT_VERSION,
      depth: 'FAST',
      outlook: 'WEEK',
    },
    call: {
      record: 'REPLAY',
      provedRight: alpha > 0,
      horizonGrade: { exitDate: '2023-10-10' },
      forecastCheck: {
        noChangeError: expect.closeTo(
          Math.abs(await change('ZETA', '2023-10-02', '2023-10-09')),
          10,
        ),
      },
      stances: [{ analyst: 'technical', stance: 'BULLISH' }],
      rulesAction: expect.any(String),
      momentumAction: (await change('ZETA', '2023-07-05', '2023-10-02')) > 0 ? 'BUY' : 'SELL',
    },
  });

  await api.query(`mutation { runDelete(input: { id: "${decision.runId}" }) { __typename } }`);
  expect(await callOf(decision.callId)).toMatchObject({ decision: null, grade });
  expect(await callOf(decision.callId, demo)).toBeNull();
});

test('a lesson reaches only its owner, after its outcome, and stays out of the shared cache', async () => {
  const after = { asOf: '2023-11-01T20:00:00Z', fresh: false };
  expect((await decide('ZETA', { asOf: '2023-11-01T19:59:00Z' })).lessons).toEqual([]);
  const { lessons } = await decide('ZETA', after);
  expect(lessons).toEqual([{ text: expect.stringContaining('ZETA from 2023-10-03 (a replay)') }]);
  await decide('ZETA', after);
  expect(managerPrompts().filter(({ prompt }) => prompt.includes('2023-10-03'))).toHaveLength(2);

  expect((await decide('ZETA', after, demo)).lessons).toEqual([]);
  expect(await decide('ZETA', { ...after, incognito: true })).toMatchObject({
    lessons: [],
    call: null,
    grade: { entryDate: '2023-11-02' },
    provenance: { promptVersion: PROMPT_VERSION },
  });
  expect((await decide('ACME.DEMO')).lessons).toEqual([]);
});

test('calls are graded as time passes, each over its own window, and a delisted one says so', async () => {
  const whole = await folder.read('prices/QUIL.csv');
  await folder.write('prices/QUIL.csv', whole.slice(0, whole.indexOf('2024-03-11')));
  const [zeta, quil] = [await decide('ZETA'), await decide('QUIL')];
  expect(zeta).toMatchObject({
    grade: null,
    call: { record: 'PRACTICE', pending: { kind: 'WINDOW_OPEN' } },
  });
  await set('GRADE_TRADING_DAYS', '10');
  const short = await decide('ZETA');
  expect(managerPrompts().at(-1)?.prompt).toContain('over 10 trading days');

  await advanceClock(api, 'MONTH');
  await advanceClock(api, 'WEEK');
  expect(await callOf(zeta.callId)).toMatchObject({ grade: { exitDate: '2024-04-01' } });
  expect(await callOf(short.callId)).toMatchObject({ grade: { exitDate: '2024-03-15' } });
  expect(await callOf(quil.callId)).toMatchObject({
    grade: null,
    pending: { kind: 'PRICES_ENDED', reason: expect.stringContaining('stop on 2024-03-08') },
    cutShortGrade: { tradingDays: 5, exitDate: '2024-03-08' },
  });

  await folder.write('prices/QUIL.csv', whole);
  await advanceClock(api, 'WEEK');
  expect(await callOf(quil.callId)).toMatchObject({
    grade: { tradingDays: 21 },
    pending: null,
    cutShortGrade: null,
  });
  expect(model.requests.filter(({ agent }) => agent === 'reflection')).toEqual([]);
});

test('reflections are metered, kept within the budget, and may invent no figure', async () => {
  const { prisma } = server.desk;
  const writeDue = () => writeDueReflections(server.desk, new AbortController().signal);
  const waiting = () => prisma.recordedCall.count({ where: { reflectAt: { not: null } } });
  async function reflectOn(asOf: string, reflection: string) {
    model.respond = ({ agent }) =>
      agent === 'reflection' ? { fields: { reflection } } : undefined;
    const { callId } = await decide('QUIL', { asOf });
    await writeDue();
    await expect.poll(waiting).toBe(0); // The server's own pass may have been first.
    return callOf(callId);
  }
  await set('GRADE_REFLECTIONS', 'true');
  const wise = 'Weigh the trend less.';
  expect(await reflectOn('2023-06-01T21:00:00Z', wise)).toMatchObject({ reflection: wise });
  expect(await reflectOn('2023-07-03T21:00:00Z', 'It fell 93%.')).toMatchObject({
    reflection: null,
  });
  expect(managerPrompts().at(-1)?.prompt).toContain(wise);

  await decide('QUIL');
  await set('BUDGET_DAY_USD', '0.000001');
  await advanceClock(api, 'MONTH');
  await writeDue();
  expect(await waiting()).toBe(1);
  expect(await prisma.modelCall.count({ where: { agent: 'reflection', charge: { gt: 0 } } })).toBe(
    2,
  );
});
