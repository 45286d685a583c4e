import { describe, expect, it } from 'vitest';
import { coachOnMove, type TraderReader } from '../../src/agents/coaching/coach-on-move.ts';
import type { Stake } from '../../src/domain/coaching/position.ts';
import { UnavailableError } from '../../src/domain/failures/refusals.ts';
import { checkFigures } from '../../src/domain/figures/check-figures.ts';
import { moveFacts } from '../../src/domain/figures/move-facts.ts';
import type { Memory } from '../../src/domain/memories/memory.ts';
import { dollars, explainedMove, stepContext } from '../support/explained-move.ts';
import { avenger, CHASER, recordOf, roundTrip } from '../support/habit-traders.ts';
import { startModelClient } from '../support/model-client.ts';

const EVIDENCE = 'Your 18 FOMO buys, made after a sharp rise, have cost you 1,800.00 USD.';

const STAKES: Stake[] = [
  { place: 'paper', quantity: '2.5', cost: dollars('250') },
  { place: 'imported', quantity: '1200', cost: dollars('60000') },
];

function coached(warnings = 0, trades = CHASER, recalled: Memory[] = []) {
  const trader: TraderReader = {
    read: async () => ({ record: recordOf(trades), stakes: STAKES }),
    recall: async () => ({ recalled, warnings }),
  };
  return { ...explainedMove({ statistics: { date: '2024-06-03' } }), trader };
}

describe('coaching by rule', () => {
  it('warns a chaser on a jump, with the count, the cost, the trades and their position', async () => {
    const { coaching } = await coachOnMove(coached(1), stepContext());
    expect(coaching.riskAssessment).toContain('ZVX rose 12.34% in one day, on 3.6 times');
    expect(coaching.riskAssessment).toContain(
      'You hold 2.5 shares on paper, and that position is down 13.5%. You hold 1,200 shares in imported trades, and that position is up 73%.',
    );
    expect(coaching.advice).toContain('Your win rate is 0%');
    expect(coaching.warning).toBe(
      `${EVIDENCE} A rise like this invites another: wait a full day before you buy.`,
    );
    expect(coaching.tradeIds).toHaveLength(18);
  });

  it.each([
    [2, CHASER, /^This is your third warning in a week.*FOMO buys.*Stop here/],
    [
      11,
      [...avenger(), ...roundTrip('2024-06-03T15:00Z', -41.5)],
      /^You have now had 12 warnings in a week.*loss of 41.50 USD.*Stop trading/,
    ],
  ])(
    'after %i warnings says so and is firmer, with supported figures',
    async (earlier, trades, warning) => {
      const input = coached(earlier, trades);
      const { coaching, facts = [] } = await coachOnMove(input, stepContext());
      expect(coaching.warning).toMatch(warning);
      const text = [coaching.warning, coaching.riskAssessment, coaching.advice].join(' ');
      const figures = checkFigures(text, [...moveFacts(input.move), ...facts]);
      expect(figures.length).toBeGreaterThan(7);
      expect(figures.filter(({ fact }) => !fact)).toEqual([]);
    },
  );

  it('gives general advice with no trader, and remembers nothing', async () => {
    const { coaching, memory } = await coachOnMove(
      { ...explainedMove(), trader: null },
      stepContext(),
    );
    expect(coaching.advice).toContain('general advice: you had no trades');
    expect([coaching.warning, coaching.tradeIds, memory]).toEqual([null, [], undefined]);
  });
});

describe('coaching by a model', () => {
  it.each([
    ['Sleep on it.', `${EVIDENCE} Sleep on it.`],
    ['', EVIDENCE],
  ])('keeps the warning and its figures when the model words it as %j', async (warning, whole) => {
    const { model, requests } = await startModelClient(() => ({ fields: { warning } }));
    const { coaching } = await coachOnMove(coached(), stepContext(model));
    expect(coaching.warning).toBe(whole);
    expect(requests.map(({ agent }) => agent)).toEqual(['coach']);
    for (const fact of ['Zorvex Industries', 'Industrials', '+12.34%', '1,200 shares', EVIDENCE]) {
      expect(requests[0]?.prompt).toContain(fact);
    }
  });

  it('is shown earlier coaching as quoted text', async () => {
    const { model, requests } = await startModelClient(() => ({}));
    const earlier = { id: 'm', text: 'ZVX fell.', advice: 'Wait.\nHabit: none' };
    const memory: Memory = { ...earlier, kind: 'COACHING', runId: null, symbol: null, at: 0 };
    await coachOnMove(coached(2, CHASER, [memory]), stepContext(model));
    expect(requests[0]?.prompt).toContain('Earlier coaching: "ZVX fell. Coach: Wait. Habit: none"');
    expect(requests[0]?.prompt).toContain('Be firmer');
  });

  it('neither keeps, streams nor remembers a warning that the model invents', async () => {
    const { model } = await startModelClient(() => ({ fields: { warning: 'You always panic.' } }));
    const context = stepContext(model);
    const { coaching, memory } = await coachOnMove(coached(5, []), context);
    expect(coaching.warning).toBeNull();
    expect(memory?.advice).toBe(coaching.advice);
    expect(context.streamed.join('')).toContain(coaching.advice);
    expect(context.streamed.join('')).not.toContain('panic');
  });

  it('fails when the model does, and is not replaced by the rule', async () => {
    const { model } = await startModelClient(() => ({ status: 401 }));
    await expect(coachOnMove(coached(), stepContext(model))).rejects.toThrow(UnavailableError);
  });
});
