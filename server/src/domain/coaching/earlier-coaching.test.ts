import { describe, expect, it } from 'vitest';
import { earlierCoaching, type CoachingMemory } from './earlier-coaching.ts';

const memory = (id: string, date: string, warned = true): CoachingMemory => ({
  id,
  kind: 'COACHING',
  text: id,
  advice: null,
  runId: id,
  symbol: 'ZVX',
  at: 0,
  move: { symbol: 'ZVX', date },
  warned,
});

const week = [
  memory('d', '2024-06-04'),
  memory('c', '2024-06-03', false),
  memory('b', '2024-06-02'),
  memory('a', '2024-06-01'),
];

function earlier(date: string, ownId: string | null = null) {
  const found = earlierCoaching({ symbol: 'ZVX', date }, { matching: week, week }, ownId);
  return [found.warnings, found.recalled.map(({ id }) => id).join('')];
}

describe('earlier coaching', () => {
  it('counts the warnings, and recalls three memories', () => {
    expect(earlier('2024-06-05')).toEqual([3, 'dcb']);
  });

  it('is, for a move that is explained again, what it was the first time', () => {
    expect(earlier('2024-06-02', 'b')).toEqual([1, 'a']);
  });

  it('recalls no advice on a later move', () => {
    expect(earlier('2024-05-01')).toEqual([3, '']);
  });
});
