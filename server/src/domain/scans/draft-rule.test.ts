import { expect, test } from 'vitest';
import { whyNoDrafts, type DraftCandidate } from './draft-rule.ts';

const CHOICES = { leastStrength: 'MODERATE', dailyMoveLimit: 2 } as const;
const MOVE: DraftCandidate = {
  isAnomaly: true,
  strength: 'MODERATE',
  hasDrafts: false,
  inStory: false,
  leadsStory: false,
};
const why = (move: Partial<DraftCandidate>, placesTaken = 0) =>
  whyNoDrafts({ ...MOVE, ...move }, placesTaken, CHOICES);

test('evidence must reach the bar, if there is one', () => {
  expect([why({}), why({ strength: 'STRONG' })]).toEqual([null, null]);
  expect(why({ strength: 'WEAK' })).toMatch(/evidence is weak/);
  expect(why({ strength: null })).toMatch(/no evidence/);
  expect(
    whyNoDrafts({ ...MOVE, strength: null }, 0, { ...CHOICES, leastStrength: null }),
  ).toBeNull();
});

test('a story needs no article, but it does need a place, and its movers get no drafts', () => {
  expect(why({ leadsStory: true, strength: null }, 1)).toBeNull();
  expect(why({ leadsStory: true }, 2)).toMatch(/daily limit of 2 moves/);
  expect(why({ inStory: true })).toMatch(/market's story/);
});

test('drafts that exist are kept current past the limit, while the day is unusual', () => {
  expect(why({ hasDrafts: true, strength: null }, 2)).toBeNull();
  expect(why({ hasDrafts: true, isAnomaly: false })).toMatch(/no longer unusual/);
});
