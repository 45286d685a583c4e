import { describe, expect, it } from 'vitest';
import { checkPassages } from '../../src/domain/facts/check-passages.ts';
import { lessonFacts } from '../../src/domain/grading/lessons.ts';
import { AS_OF } from '../support/decision-market.ts';
import { runDesk, runDeskOnModel } from '../support/decision-run.ts';
import { gradedCall } from '../support/graded-call.ts';

const on = (symbol: string, day: number) => gradedCall({ symbol }, { entryDate: `2023-01-${day}` });

describe('lessons', () => {
  it('are the latest three entry days of the symbol, and the latest of two other symbols', () => {
    const own = [10, 11, 12, 13, 13].map((day) => on('KSTL', day));
    const calls = [...own, on('A', 10), on('B', 11), on('C', 12), on('C', 13)];
    const told = lessonFacts('KSTL', calls, AS_OF).map(({ text }) =>
      /on (\w+) from 2023-01-(\d+)/
        .exec(text ?? '')
        ?.slice(1)
        .join(' '),
    );
    expect(told).toEqual(['KSTL 13', 'KSTL 12', 'KSTL 11', 'C 13', 'B 11']);
  });

  it('begin at the very close that ended the window', () => {
    const close = Date.parse('2023-02-09T21:00Z');
    expect(lessonFacts('KSTL', [gradedCall()], close - 1)).toEqual([]);
    expect(lessonFacts('KSTL', [gradedCall()], close)).toMatchObject([
      {
        text: 'The BUY on KSTL from 2023-01-10 proved right: KSTL returned +5.20% in 21 trading days, alpha +3.10% against SPY.',
      },
    ]);
  });

  it('support their own figures and a paraphrase, and no other figure', () => {
    const facts = lessonFacts('KSTL', [gradedCall()], AS_OF);
    const unsupported = (thesis: string) =>
      checkPassages({ thesis }, facts).flatMap(({ fact, text }) => (fact ? [] : text));
    expect(unsupported(facts[0]?.text ?? '')).toEqual([]);
    expect(unsupported('Our last BUY returned +5.20%, an alpha of 3.1%.')).toEqual([]);
    expect(unsupported('Our last BUY returned +7.40%.')).toEqual(['+7.40%']);
  });

  it('reach the manager alone, as weak evidence', async () => {
    const readLessons = async () => lessonFacts('KSTL', [gradedCall()], AS_OF);
    const { requests, prompt } = await runDeskOnModel({ depth: 'MAX', readLessons });
    expect(prompt('manager')).toMatch(/WEAK EVIDENCE.*\n- Earlier call: "The BUY on KSTL/);
    expect(requests.filter((one) => one.prompt.includes('proved right'))).toHaveLength(1);
  });
});

describe('the shadow of a model run', () => {
  it.each(['FAST', 'PRO', 'MAX'] as const)('is what RULES decides at %s', async (depth) => {
    const { decision } = await runDesk({ depth });
    const other = decision?.managerAction === 'SELL' ? 'BUY' : 'SELL';
    const { step } = await runDeskOnModel({ depth }, ({ agent }) =>
      agent === 'manager' ? { fields: { action: other } } : undefined,
    );
    expect(step('risk_gate')).toMatchObject({
      result: {
        decision: { managerAction: other },
        basis: { rules: { action: decision?.managerAction, confidence: decision?.confidence } },
      },
    });
  });
});
