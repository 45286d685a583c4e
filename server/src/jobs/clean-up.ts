import { MINUTE_MS } from '../domain/time/instant.ts';
import { cleanUpIfDue } from '../services/clean-up/clean-up.ts';
import type { Desk } from '../services/desk.ts';
import { repeat, type Job } from './repeat.ts';

/** Each process asks, and one an hour gets the turn. */
export function startCleanUp(desk: Desk): Job {
  const complaint = 'Cannot start the clean-up';
  return repeat({ pauseMs: 5 * MINUTE_MS, logger: desk.logger, complaint }, (signal) =>
    cleanUpIfDue(desk, signal),
  );
}
