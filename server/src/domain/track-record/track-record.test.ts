import { describe, expect, test } from 'vitest';
import type { ForecastCall, GradedCall } from '../grading/call.ts';
import { checkForecast } from '../grading/grade.ts';
import { addDays } from '../time/day.ts';
import { finish } from '../work/work.ts';
import { student95 } from './student.ts';
import { trackRecordOf } from './track-record.ts';

type Call = GradedCall & ForecastCall;

/** A BUY by a model, whose window of 30 days begins on the day with that number. */
function call(day: number, alpha: number | null, more: Partial<Call> = {}): Call {
  const entryDate = addDays('2020-01-01', day);
  const grade = {
    tradingDays: 21,
    entryDate,
    exitDate: addDays(entryDate, 30),
    knownAt: 0,
    realizedReturn: 0.01,
    benchmark: alpha === null ? null : 'SPY',
    alpha,
  };
  return {
    symbol: 'AAA',
    asOf: 0,
    engine: 'MODEL',
    models: ['big', 'small'],
    promptVersion: null,
    depth: 'PRO',
    outlook: 'MONTH',
    managerAction: 'BUY',
    finalAction: more.managerAction ?? 'BUY',
    confidence: 0.7,
    overriddenBy: null,
    windowDays: 21,
    stances: [],
    rules: null,
    momentumAction: null,
    grade,
    cutShort: false,
    horizonGrade: grade,
    forecast: null,
    ...more,
  };
}

const recordOf = (calls: Call[]) => finish(trackRecordOf(calls, calls));
const times = (count: number, make: (index: number) => Call) =>
  Array.from({ length: count }, (_, index) => make(index));
const near = (value: number, digits = 6): unknown => expect.closeTo(value, digits);
const swing = (index: number) => (index % 2 === 0 ? 0.04 : -0.04);

const FOUR = [
  call(0, 0.05, { momentumAction: 'SELL', rules: { action: 'HOLD', confidence: 0.4 } }),
  call(30, -0.03, { managerAction: 'SELL', momentumAction: 'SELL', depth: 'FAST' }),
  call(60, 0.01, { managerAction: 'HOLD', confidence: 0.4, engine: 'RULES', models: [] }),
  call(90, -0.04, {
    finalAction: 'HOLD',
    overriddenBy: 'FORECAST_OPPOSES',
    stances: [{ analyst: 'news', stance: 'BEARISH', confidence: 0.9 }],
    forecast: checkForecast(-0.01, -0.04),
  }),
];

describe('four calls in separate windows', () => {
  const record = recordOf(FOUR);

  test("get the textbook figures: Wilson's interval, Student's, and the Brier score", () => {
    expect(record.overall).toMatchObject({
      hits: 3,
      independentCalls: 4,
      holdShare: 0.25,
      hitRate: { value: 0.75, interval: { low: near(0.3006, 4), high: near(0.9544, 4) } },
      meanAlpha: { value: near(0.01), interval: { low: near(-0.0523, 4), high: near(0.0723, 4) } },
      brier: { value: near((0.09 + 0.09 + 0.36 + 0.49) / 4) },
      calibration: [
        { from: 0.4, calls: 1, hitRate: { value: 1 } },
        { from: 0.7, calls: 3, hitRate: { value: near(2 / 3) } },
      ],
    });
    expect(record.answer).toBe(
      'Too few to tell: 4 graded calls count as 3 independent BUYs or SELLs, and it takes about 500 to see an edge of 1% a call.',
    );
  });

  test('are compared with each baseline only where that is known', () => {
    expect(record.overall?.comparisons).toMatchObject([
      {
        baseline: 'ALWAYS_BUY',
        calls: 4,
        hits: 2,
        brier: null,
        alphaLead: { value: near(0.0125) },
      },
      { baseline: 'MOMENTUM', calls: 2, hitRateLead: { value: 0.5 }, alphaLead: { value: 0.05 } },
      { baseline: 'RULES', calls: 1, hits: 0, brierLead: { value: near(0.16 - 0.09) } },
    ]);
  });

  test('are grouped by action, depth, model and analyst', () => {
    const tally = record.slices.map(({ name, scorecard: { hits, calls } }) => [name, hits, calls]);
    expect(tally.join(' ')).toBe(
      'BUY,1,2 HOLD,1,1 SELL,1,1 FAST,1,1 PRO,2,3 big,2,3 RULES,1,1 news,1,1',
    );
  });

  test('credit the gate with the loss that it stopped, and the forecast with coming closer', () => {
    expect(record).toMatchObject({
      finalHoldShare: 0.5,
      gate: { overrides: 1, saved: 1, cost: 0, effect: { value: 0.04, interval: null } },
      gateRules: [{ rule: 'FORECAST_OPPOSES' }],
      forecasts: [{ calls: 1, noChangeError: { value: 0.04 }, lead: { value: near(0.01) } }],
    });
  });
});

describe('evidence', () => {
  test('repeating a winning call 100 times moves no figure and narrows no interval', () => {
    const calls = times(40, (index) => call(index * 10, swing(index), { symbol: `S${index % 2}` }));
    const once = recordOf(calls).overall;
    const again = times(100, () => call(0, swing(0), { symbol: 'S0' }));
    const repeated = recordOf([...calls, ...again]).overall;
    expect(repeated?.calls).toBe(140);
    for (const figure of ['hitRate', 'meanAlpha'] as const) {
      const { low = NaN, high = NaN } = once?.[figure].interval ?? {};
      expect(repeated?.[figure].interval).toEqual({ low: near(low), high: near(high) });
    }
  });

  test('analysing a loser again adds the days that are new, and takes nothing from the loss', () => {
    const { overall } = recordOf([call(0, -0.1), call(6, 0), call(12, 0)]);
    expect(overall?.meanAlpha.value).toBeCloseTo(-0.1 / (1 + 6 / 30 + 6 / 30));
  });

  test('a delisting that shortens a window takes none of its weight', () => {
    const whole = call(15, -0.9);
    const cut = { ...whole, cutShort: true, grade: { ...whole.grade, exitDate: '2020-02-01' } };
    expect(recordOf([call(0, 0), cut]).overall?.meanAlpha.value).toBeCloseTo(-0.3);
  });

  test('a call every day for a year is worth about a dozen', () => {
    const { overall } = recordOf(times(360, (day) => call(day, swing(day))));
    expect(overall?.independentCalls).toBe(12);
  });

  test('200 winners on one day are one piece of evidence', () => {
    const record = recordOf(times(200, (n) => call(0, 0.1 + swing(n), { symbol: `S${n}` })));
    expect(record).toMatchObject({
      verdict: 'TOO_FEW',
      answer: expect.stringContaining('1 independent BUY or SELL, since they span only 1 period,'),
      overall: { independentCalls: 1, meanAlpha: { interval: null } },
    });
  });

  test('a call without a benchmark is counted and not scored, and one cut short is scored', () => {
    const record = recordOf([call(0, null), call(30, -0.9, { cutShort: true })]);
    expect(record).toMatchObject({ graded: 2, withoutBenchmark: 1, cutShort: 1 });
    expect(record.overall).toMatchObject({ calls: 1, meanAlpha: { value: -0.9 } });
    expect(recordOf([])).toMatchObject({ verdict: 'TOO_FEW', overall: null, gate: null });
  });

  test("Student's t matches the tables", () => {
    expect([0, 1, 3.5, 4, 10, 100].map(student95)).toEqual([
      Infinity,
      ...[12.706, 2.94, 2.776, 2.228, 1.984].map((value) => near(value, 2)),
    ]);
  });
});

describe('the verdict', () => {
  const monthly = (count: number, drift: number) =>
    times(count, (index) => call(index * 30, drift + swing(index)));
  const holds = (count: number) =>
    times(count, (index) => call(-30 - index * 30, swing(index), { managerAction: 'HOLD' }));
  const seer = (count: number) =>
    times(count, (index) =>
      call(index * 30, swing(index) * (1 + (index % 3)), {
        managerAction: swing(index) > 0 ? 'BUY' : 'SELL',
      }),
    );

  test.each([
    ['TOO_FEW', 'a flawless dozen', seer(12), /^Too few to tell: 12 graded calls/],
    ['TOO_FEW', 'too few to rule an edge out', monthly(60, 0), /takes about 130 to see/],
    ['TOO_FEW', 'nothing but HOLDs', holds(31), /as 0 independent BUYs or SELLs, .* about 500 /],
    ['TOO_FEW', 'the same among HOLDs', [...holds(200), ...monthly(60, 0)], /as 60 .* about 130 /],
    ['TOO_FEW', 'a dozen wins among HOLDs', [...holds(40), ...seer(12)], /as 12 independent/],
    ['NO_EDGE', 'enough, and nothing', monthly(140, 0), /^No sign of it: over 140 /],
    ['LOSING', 'steady losses', monthly(60, -0.03), /lost 3.00% a call/],
    ['UNPROVEN', 'buying what all rose', monthly(60, 0.03), /not clearly beat always buying\.$/],
    ['EDGE', 'right both ways', seer(60), /^So far, yes/],
  ])('claims no more than the calls show: %s for %s', (verdict, _story, calls, sentence) => {
    const record = recordOf(calls);
    expect(record.verdict).toBe(verdict);
    expect(record.answer).toMatch(sentence);
  });
});
