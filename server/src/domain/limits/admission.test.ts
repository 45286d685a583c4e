import { expect, test } from 'vitest';
import { admissionOf, type Admission, type Usage } from './admission.ts';
import type { Rules } from './lessons.ts';

const limits = { concurrency: 2, perMinute: 10, perDay: 50 };
const used = (concurrency: number, perMinute: number, perDay: number): Usage => ({
  concurrency: { count: concurrency, freesAt: 1 },
  perMinute: { count: perMinute, freesAt: 2 },
  perDay: { count: perDay, freesAt: 3 },
});

test.each<[string, Usage, Partial<Rules>, Admission]>([
  ['the first request goes', {}, {}, { verdict: 'go' }],
  ['the last within every limit goes', used(1, 9, 49), {}, { verdict: 'go' }],
  [
    'a third at once waits',
    used(2, 9, 49),
    {},
    { verdict: 'wait', cause: 'concurrency', until: 1 },
  ],
  ['a full minute waits', used(2, 10, 49), {}, { verdict: 'wait', cause: 'perMinute', until: 2 }],
  ['a pause holds all', {}, { pausedUntil: 4 }, { verdict: 'wait', cause: 'pause', until: 4 }],
  [
    'a full day never waits',
    used(2, 10, 50),
    { pausedUntil: 4 },
    { verdict: 'spent', perDay: 50, until: 3 },
  ],
  [
    "nor does a vendor's spent quota",
    {},
    { spentUntil: 5 },
    { verdict: 'spent', perDay: null, until: 5 },
  ],
])('%s', (_name, usage, rules, admission) => {
  expect(admissionOf({ limits, pausedUntil: null, spentUntil: null, ...rules }, usage)).toEqual(
    admission,
  );
});
