import { expect, test } from 'vitest';
import { markOf, noticesOf, type EndedSession } from './notices.ts';

const NOW = '2024-03-01T15:00:00Z';
const session = (id: string, rest: Partial<EndedSession> = {}): EndedSession => ({
  id,
  status: 'COMPLETED',
  overdue: false,
  dryRun: false,
  finishedAt: NOW,
  summary: `Summary ${id}`,
  ...rest,
});

test('only a fresh ending that the trader did not cause is told, and nothing up to the mark', () => {
  const sessions = [
    session('8', { status: 'SKIPPED' }),
    session('7', { status: 'CANCELLED' }),
    session('6', { status: 'CANCELLED', overdue: true }),
    session('5', { status: 'FAILED' }),
    session('4', { dryRun: true }),
    session('3', { finishedAt: '2024-03-01T14:59:00Z' }),
  ];
  expect(noticesOf(sessions, 0, Date.parse('2024-03-01T16:00:00Z'))).toEqual([]);
  expect(noticesOf(sessions, markOf(sessions.slice(-1)), Date.parse(NOW))).toEqual([
    { id: '4', title: 'Autopilot dry run completed', body: 'Summary 4' },
    { id: '5', title: 'Autopilot session failed', body: 'Summary 5' },
    { id: '6', title: 'Autopilot session ran too long', body: 'Summary 6' },
  ]);
});
