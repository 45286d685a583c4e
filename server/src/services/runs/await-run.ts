import { FINAL_EVENT_TYPES, type RunEvent } from '../../domain/runs/run-event.ts';
import type { Desk } from '../desk.ts';
import { followEvents } from './follow-run.ts';

/** Tells of each event from the first. True when the run ended, and false when the wait did. */
export async function awaitRun(
  needs: Pick<Desk, 'events' | 'text' | 'incognito'>,
  runId: string,
  { waitMs, signal }: { waitMs: number; signal: AbortSignal },
  onEvent: (event: RunEvent) => void,
): Promise<boolean> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), waitMs);
  try {
    const until = AbortSignal.any([signal, patience.signal]);
    for await (const event of followEvents(needs, runId, 0, until)) {
      onEvent(event);
      if (FINAL_EVENT_TYPES.includes(event.type)) return true;
    }
    return false;
  } finally {
    clearTimeout(timer);
  }
}
