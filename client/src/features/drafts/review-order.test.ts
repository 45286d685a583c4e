import { expect, test } from 'vitest';
import { nextPending } from './review-order.ts';

const drafts = [
  { id: 'skipped', status: 'PENDING' },
  { id: 'here', status: 'PENDING' },
  { id: 'done', status: 'APPROVED' },
  { id: 'last', status: 'PENDING' },
] satisfies Parameters<typeof nextPending>[0];

const after = (id: string | undefined, ...awaited: string[]) =>
  nextPending(drafts, id, new Set(awaited))?.id;

test('the review passes over what is judged, and ends by going round to what was skipped', () => {
  expect(after(undefined)).toBe('skipped');
  expect(after('here')).toBe('last');
  expect(after('last')).toBe('skipped');
});

test('a draft whose answer is still on its way is not offered again', () => {
  expect(after('last', 'skipped')).toBe('here');
  expect(after('last', 'skipped', 'here')).toBeUndefined();
});
