import { describe, expect, it } from 'vitest';
import { coachOnMove } from '../../src/agents/coaching/coach-on-move.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import { buy, explainedMove, sell, stepContext } from '../support/explained-move.ts';
import { startModelClient } from '../support/model-client.ts';

const CHASER = ['01', '02', '03'].flatMap((month) => [
  buy(`2024-${month}-05`, { emotionalTag: 'FOMO_BUY' }),
  sell(`2024-${month}-20`, '-100.10'),
]);
const EVIDENCE = '3 of your 6 trades were FOMO buys, and they lost 300.30 USD.';

describe('coaching by rule', () => {
  it('warns a chaser on a jump, with the count and the cost', async () => {
    const { coaching } = await coachOnMove({ ...explainedMove(), trades: CHASER }, stepContext());
    expect(coaching.riskAssessment).toContain('ZVX rose 12.34% in one day, on 3.6 times');
    expect(coaching.advice).toContain('Of your 3 closing trades, 0% made money');
    expect(coaching.warning).toBe(
      `${EVIDENCE} A rise like this invites another: wait a full day before you buy.`,
    );
  });

  it('gives general advice and no warning where every trade came after the move', async () => {
    const move = explainedMove({ statistics: { date: '2023-12-01' } });
    const { coaching } = await coachOnMove({ ...move, trades: CHASER }, stepContext());
    expect(coaching.advice).toContain('general advice: you had no trades');
    expect(coaching.warning).toBeNull();
  });
});

describe('coaching by a model', () => {
  it.each([
    ['Sleep on it.', `${EVIDENCE} Sleep on it.`],
    ['', EVIDENCE],
  ])('keeps the warning and its figures when the model words it as %j', async (warning, whole) => {
    const { model, requests } = await startModelClient(() => ({ fields: { warning } }));
    const { coaching } = await coachOnMove(
      { ...explainedMove(), trades: CHASER },
      stepContext(model),
    );
    expect(coaching.warning).toBe(whole);
    expect(requests.map(({ agent }) => agent)).toEqual(['coach']);
    for (const fact of ['Zorvex Industries', 'Industrials', 'USD', '+12.34%', EVIDENCE]) {
      expect(requests[0]?.prompt).toContain(fact);
    }
  });

  it('neither keeps nor streams a warning that the model invents', async () => {
    const { model } = await startModelClient(() => ({ fields: { warning: 'You always panic.' } }));
    const context = stepContext(model);
    const { coaching } = await coachOnMove({ ...explainedMove(), trades: [] }, context);
    expect(coaching.warning).toBeNull();
    expect(context.streamed.join('')).toContain(coaching.advice);
    expect(context.streamed.join('')).not.toContain('panic');
  });

  it('fails when the model does, and is not replaced by the rule', async () => {
    const { model } = await startModelClient(() => ({ status: 401 }));
    const coaching = coachOnMove({ ...explainedMove(), trades: CHASER }, stepContext(model));
    await expect(coaching).rejects.toThrow(UnavailableError);
  });
});
