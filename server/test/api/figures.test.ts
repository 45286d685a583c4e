import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { startDesk } from '../support/desk-fixture.ts';
import { FOLDER_STORY } from '../support/market-folder.ts';

const { api, demo, model, server } = await startDesk('MODEL');
const { symbol, earningsDay } = FOLDER_STORY;

const FIGURES = 'figures { field text fact { key topic } } unsupportedClaims { field text }';
const checked = z.looseObject({
  figures: z.array(z.unknown()),
  unsupportedClaims: z.array(z.unknown()),
});
const promptOf = (name: string) => model.requests.find(({ agent }) => agent === name)?.prompt ?? '';
const fact = (key: string, topic: string) => ({ fact: { key, topic } });

async function analyze(input: Record<string, unknown> = {}) {
  const id = await api.finish('analyze', { symbols: [symbol], ...input });
  const run = await api.read(id, `reports { agent ${FIGURES} } decisions { ${FIGURES} }`);
  const { reports, decisions } = z
    .object({ reports: z.array(checked), decisions: z.array(checked) })
    .parse(run);
  return {
    decision: decisions[0],
    report: (name: string) => reports.find(({ agent }) => agent === name),
  };
}

describe('a decision', () => {
  test.each([false, true])(
    'an invented level is marked and later agents are told (incognito: %s)',
    async (incognito) => {
      model.respond = ({ agent, prompt }) => {
        const close = /Close on [\d-]+: (.+)/.exec(prompt)?.[1];
        const fields = { summary: `It closed at ${close}.`, points: ['Bounced at 181.30.'] };
        return agent === 'technical' ? { fields } : {};
      };
      const { report } = await analyze({ incognito });
      expect(report('technical')).toMatchObject({
        figures: [
          { field: 'summary', ...fact('close', 'PRICE') },
          { field: 'points.0', text: '181.30', fact: null },
        ],
        unsupportedClaims: [{ field: 'points.0', text: '181.30' }],
      });
      for (const agent of ['bull', 'bear', 'manager'])
        expect(promptOf(agent)).toMatch(/^- technical: .*; UNSUPPORTED figures: "181\.30"$/m);
    },
  );

  test('prompts say nothing of unsupported figures when there are none', async () => {
    await analyze();
    expect(promptOf('manager')).toContain('- bull:');
    expect(promptOf('manager')).not.toContain('UNSUPPORTED');
  });

  test('typed figures are proposals, which excuse no other claim', async () => {
    const condition = { kind: 'RSI14', comparison: 'ABOVE', level: 97, date: null };
    const replies: Record<string, Record<string, unknown>> = {
      judge: {
        bull: { strength: 0.83, verdict: 'Its target of $9,999 does not survive.' },
        bear: { strength: 0.2, verdict: 'Little survives.' },
      },
      manager: {
        thesis:
          'The judge gave the bull a strength of 0.83. My confidence is 61%. Take a 3.7% position. Orders grew 61%.',
        action: 'BUY',
        confidence: 0.61,
        size: 0.037,
        conditions: [{ ...condition, text: 'RSI closes above 97.' }],
      },
    };
    model.respond = ({ agent }) => ({ fields: replies[agent] });
    const { decision, report } = await analyze({ depth: 'MAX' });
    expect(decision?.figures).toMatchObject([
      fact('strength.bull', 'PROPOSAL'),
      fact('confidence.decision', 'PROPOSAL'),
      fact('size.suggested', 'PROPOSAL'),
      { field: 'thesis', text: '61%', fact: null },
      { field: 'changeConditions.0', ...fact('changeConditions.0', 'PROPOSAL') },
    ]);
    expect(report('manager')?.unsupportedClaims).toEqual([{ field: 'summary', text: '61%' }]);
    expect(report('judge')?.unsupportedClaims).toEqual([
      { field: 'ruling.bull.verdict', text: '$9,999' },
    ]);
    expect(promptOf('manager')).toMatch(/^- judge: .*; UNSUPPORTED figures: "\$9,999"$/m);
  });
});

test("a risk flag's own limits excuse no invented move", async () => {
  const thesis = 'The stock jumped 10% yesterday. The gate has a cap of 10% on it.';
  model.respond = ({ agent }) =>
    agent === 'manager' ? { fields: { thesis, action: 'BUY', size: 0.9 } } : {};
  await server.restart({ environment: { RISK_VOLATILITY_BUDGET: '1' } });
  const { decision } = await analyze({ depth: 'FAST' });
  expect(decision?.figures).toMatchObject([
    { text: '10%', fact: null },
    { text: '10%', fact: expect.anything() },
  ]);
});

describe('a move', () => {
  const request = { symbol, date: earningsDay, personas: ['buffett'] };

  test('a draft with the wrong direction is marked, and the run keeps its facts', async () => {
    const fields = {
      explanation: 'It rose 18% on its results.',
      riskAssessment: 'It rose 18%, and could give back 43%.',
      xPost: 'Zetaline fell 18% today.',
      // The repair gets it wrong again.
      post: 'Zetaline fell 18% today.',
      linkedInPost: 'Zetaline jumped 18% today.\n\nPatience pays.',
    };
    model.respond = () => ({ fields });
    const run = await api.read(
      await api.finish('explain', request),
      `move { ${FIGURES} } coaching { ${FIGURES} } drafts { platform ${FIGURES} } facts { key topic }`,
    );
    const supported = { figures: [fact('change', 'MOVE')], unsupportedClaims: [] };
    expect(run).toMatchObject({
      move: supported,
      coaching: { unsupportedClaims: [{ field: 'riskAssessment', text: '43%' }] },
      drafts: [
        { platform: 'X', unsupportedClaims: [{ field: 'content', text: '18%' }] },
        { platform: 'LINKEDIN', ...supported },
      ],
      facts: expect.arrayContaining([
        { key: 'change', topic: 'MOVE' },
        { key: 'headline1', topic: 'NEWS' },
        { key: 'tradeCount', topic: 'TRADER' },
      ]),
    });
  });

  test('a draft is marked once its move has been corrected', async () => {
    model.respond = () => ({ fields: { xPost: 'Zetaline jumped 18% today.' } });
    const id = await api.finish('explain', request);
    const claims = () => api.read(id, 'drafts { unsupportedClaims { text } }');
    expect(await claims()).toMatchObject({ drafts: [{ unsupportedClaims: [] }, {}] });
    await server.desk.prisma.move.updateMany({
      where: { symbol },
      data: { change: 0.11, abnormalReturn: 0.1 },
    });
    expect(await claims()).toMatchObject({
      drafts: [{ unsupportedClaims: [{ text: '18%' }] }, {}],
    });
  });

  test("a trader's figure supports their coaching, and never a shared post", async () => {
    const behavior = z.object({ behavior: z.object({ winRate: z.number() }) });
    const { winRate } = behavior.parse(
      await demo.query('{ viewer { behavior { winRate } } }'),
    ).behavior;
    const text = `${(winRate * 100).toFixed(1)}%`;
    const words = `The win rate is ${text}.`;
    model.respond = () => ({ fields: { advice: words, xPost: words, post: words } });
    // A sound draft would be kept over this one.
    await server.desk.prisma.draft.deleteMany({ where: { move: { symbol } } });
    const id = await demo.finish('explain', request);
    expect(await demo.read(id, `coaching { ${FIGURES} } drafts { ${FIGURES} }`)).toMatchObject({
      coaching: {
        figures: expect.arrayContaining([{ field: 'advice', text, ...fact('winRate', 'TRADER') }]),
        unsupportedClaims: [],
      },
      drafts: [{ figures: [{ text, fact: null }] }, {}],
    });
  });
});
