import { describe, expect, test } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../time/instant.ts';
import { LESSON_LIFETIME_MS, rulesAt, type Lessons } from './lessons.ts';
import { NO_LIMITS, type Limits } from './limits.ts';
import { afterAnswer, afterRefusal, type Refusals } from './refusals.ts';
import { lessonsFrom } from './teaching.ts';
import type { Throttle } from './throttle.ts';

const START = Date.UTC(2030, 0, 1);

/** An endpoint on a clock that the test moves. */
function endpoint(set: Limits = NO_LIMITS) {
  let now = START;
  let lessons: Lessons = {};
  let refusals: Refusals | undefined;
  const rules = () => rulesAt(now, set, lessons);
  return {
    rules,
    pass: (ms: number) => void (now += ms),
    answer: () => void (refusals &&= afterAnswer(refusals)),
    refuse: (othersInFlight: number, said: Partial<Throttle> = {}, takenInMinute = 12) => {
      const throttle = { cause: null, limit: null, retryAfterMs: null, ...said };
      refusals = afterRefusal(refusals, { throttle, alone: othersInFlight === 0 }, now);
      const evidence = { othersInFlight, takenInMinute, refusals };
      lessons = { ...lessons, ...lessonsFrom(throttle, evidence, rules(), now) };
    },
  };
}

test('a stray 429 pauses for its Retry-After and teaches no limit, nor does one an hour later', () => {
  const { refuse, rules, pass } = endpoint();
  refuse(1, { retryAfterMs: 3000 });
  expect(rules()).toEqual({ limits: NO_LIMITS, pausedUntil: START + 3000, spentUntil: null });
  pass(60 * MINUTE_MS);
  refuse(1);
  expect(rules()).toEqual({ limits: NO_LIMITS, pausedUntil: null, spentUntil: null });
});

test('a shorter Retry-After does not end a longer pause', () => {
  const { refuse, rules } = endpoint();
  refuse(0, { retryAfterMs: 9000 });
  refuse(0, { retryAfterMs: 1000 });
  expect(rules().pausedUntil).toBe(START + 9000);
});

test('a refused burst teaches how many were left in flight, until the lesson expires', () => {
  const { refuse, rules, pass } = endpoint();
  for (const others of [6, 5, 4, 3]) refuse(others);
  pass(LESSON_LIFETIME_MS - 1);
  expect(rules().limits).toEqual({ ...NO_LIMITS, concurrency: 3 });
  pass(1);
  expect(rules().limits).toEqual(NO_LIMITS);
});

describe('requests refused though sent alone', () => {
  test("teach the minute's rate, in place of the concurrency that a burst had suggested", () => {
    const { refuse, rules, pass } = endpoint();
    for (const others of [2, 1, 0]) refuse(others);
    pass(2 * SECOND_MS);
    refuse(0);
    expect(rules().limits).toEqual({ ...NO_LIMITS, perMinute: 12 });
  });

  test('teach nothing when they come in one instant, or with an answer between them', () => {
    const { refuse, rules, pass, answer } = endpoint();
    refuse(0);
    refuse(0);
    pass(2 * SECOND_MS);
    answer();
    refuse(0);
    expect(rules().limits).toEqual(NO_LIMITS);
  });

  test.each([
    [0, null],
    [1, 5],
  ])('after %i taken give a rate of %s', (taken, perMinute) => {
    const { refuse, rules, pass } = endpoint();
    refuse(0, {}, taken);
    pass(2 * SECOND_MS);
    refuse(0, {}, taken);
    expect(rules().limits.perMinute).toBe(perMinute);
  });
});

test('a stated limit is learned at once, but never raises one that was set', () => {
  const free = endpoint();
  const set = endpoint({ ...NO_LIMITS, perMinute: 2 });
  for (const { refuse } of [free, set]) refuse(4, { cause: 'perMinute', limit: 3 });
  expect([free, set].map(({ rules }) => rules().limits.perMinute)).toEqual([3, 2]);
});

test('a limit on tokens teaches none on requests', () => {
  const { refuse, rules } = endpoint();
  for (const others of [3, 2, 1]) refuse(others, { cause: 'tokens' });
  expect(rules().limits).toEqual(NO_LIMITS);
});

test.each<[string, Partial<Throttle>]>([
  ["a spent day's quota", { cause: 'perDay' }],
  ['a wait of hours', { retryAfterMs: 600 * MINUTE_MS }],
])('%s closes the endpoint for five minutes', (_name, said) => {
  const { refuse, rules, pass } = endpoint();
  refuse(0, said);
  expect(rules()).toMatchObject({ spentUntil: START + 5 * MINUTE_MS, pausedUntil: null });
  pass(5 * MINUTE_MS);
  expect(rules().spentUntil).toBeNull();
});

test('an endpoint that refuses everything for minutes is taken as spent', () => {
  const { refuse, rules, pass } = endpoint();
  const spent = [0, 1, 2, 3, 4].map(() => {
    pass(MINUTE_MS);
    refuse(0, { retryAfterMs: MINUTE_MS }, 0);
    return rules().spentUntil !== null;
  });
  expect(spent).toEqual([false, false, false, false, true]);
});
