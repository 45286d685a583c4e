import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { headlineSentiment } from './sentiment.ts';

it.each([
  ['Zorvex tops Wall Street estimates', 1],
  ['Zorvex Raises Its Outlook', 1],
  ['Zorvex loss narrows', 1],
  ['Zorvex cuts costs', 1],
  ['Zorvex snaps five-day losing streak', 1],
  ['Zorvex climbs despite weak demand', 1],
  ['Zorvex denies fraud', 1],
  ['Zorvex cuts its forecast', -1],
  ['Costs surge at Zorvex', -1],
  ['Zorvex fails to beat estimates', -1],
  ["Zorvex isn't improving", -1],
  ['Zorvex sales rise but outlook disappoints', -1],
  ['Zorvex to cut 900 jobs', -1],
  ['Zorvex sets up an office in Lyon', 0],
  ['Zorvex holds its annual meeting', 0],
  ['卓维发布季度报告', 0],
  ['', 0],
])('reads "%s" as %i', (title, sign) => {
  expect(Math.sign(headlineSentiment(title))).toBe(sign);
});

it('weighs several words over one, and one over a question', () => {
  const one = headlineSentiment('Zorvex will soar');
  expect(headlineSentiment('Zorvex soars on strong, upbeat results')).toBeGreaterThan(one);
  expect(headlineSentiment('Will Zorvex soar?')).toBeLessThan(one);
});

it('stays between -1 and 1 for any text', () => {
  const word = fc.oneof(fc.string(), fc.constantFrom('soars', 'not', 'loss', '#', 'but', '#1'));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40 }), (words) => {
      expect(Math.abs(headlineSentiment(words.join(' ')))).toBeLessThanOrEqual(1);
    }),
    { seed: 7 },
  );
});
