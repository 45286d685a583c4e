import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { takeScanTurn } from '../services/scans/schedule.ts';
import { repeat, type Job } from './repeat.ts';

/** A practice clock jumps and the manager's choices change, so it looks instead of setting an alarm. */
const LOOK_EVERY_MS = 5 * SECOND_MS;

export function startScanSchedule(desk: Desk): Job {
  const complaint = 'Cannot start the scheduled scan';
  return repeat({ pauseMs: LOOK_EVERY_MS, logger: desk.logger, complaint }, () =>
    takeScanTurn(desk),
  );
}
