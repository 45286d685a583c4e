import type { RecordedCall } from '../../src/domain/grading/call.ts';
import type { Grade } from '../../src/domain/grading/grade.ts';

/** A real BUY from January 2023 that beat SPY, unless told otherwise. */
export function gradedCall(
  call: Partial<RecordedCall> = {},
  grade: Partial<Grade> = {},
): RecordedCall {
  const entryDate = grade.entryDate ?? '2023-01-10';
  return {
    id: entryDate,
    decisionId: null,
    record: 'REAL',
    symbol: 'KSTL',
    asOf: Date.parse(entryDate),
    engine: 'RULES',
    models: [],
    promptVersion: null,
    depth: 'PRO',
    outlook: 'WEEK',
    managerAction: 'BUY',
    finalAction: 'BUY',
    confidence: 0.55,
    overriddenBy: null,
    stances: [],
    rules: null,
    momentumAction: null,
    windowDays: 21,
    grade: {
      tradingDays: 21,
      entryDate,
      exitDate: '2023-02-09',
      knownAt: Date.parse('2023-02-09T21:00Z'),
      realizedReturn: 0.052,
      benchmark: 'SPY',
      alpha: 0.031,
      ...grade,
    },
    pending: null,
    cutShortGrade: null,
    horizonGrade: null,
    forecast: null,
    reflection: null,
    ...call,
  };
}
