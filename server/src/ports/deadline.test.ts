import { getEventListeners } from 'node:events';
import { expect, test } from 'vitest';
import { waitAtMost, withDeadline } from './deadline.ts';

const LONG_MS = 60_000;
const never = () => new Promise<never>(() => {});

test('work that ignores its signal is told and left when the time is up', async () => {
  const late = new Error('Late');
  let given: AbortSignal | undefined;
  const waiting = withDeadline({ ms: 1, late: () => late }, (signal) => {
    given = signal;
    return never();
  });
  await expect(waiting).rejects.toBe(late);
  expect(given?.reason).toBe(late);
});

test("a parent's reason is passed on, and no work starts after it", async () => {
  const [parent, reason] = [new AbortController(), new Error('Stopped')];
  const limit = { ms: LONG_MS, parent: parent.signal };
  const waiting = withDeadline(limit, never);
  parent.abort(reason);
  await expect(waiting).rejects.toBe(reason);
  await expect(withDeadline(limit, async () => 'started')).rejects.toBe(reason);
});

test('a wait that runs out gives null, and one that does not gives the value', async () => {
  expect(await waitAtMost(1, never())).toBeNull();
  expect(await waitAtMost(LONG_MS, Promise.resolve(7))).toBe(7);
});

test('finished work leaves nothing on its parent', async () => {
  const { signal: parent } = new AbortController();
  expect(await withDeadline({ ms: LONG_MS, parent }, async () => 7)).toBe(7);
  expect(getEventListeners(parent, 'abort')).toEqual([]);
});
