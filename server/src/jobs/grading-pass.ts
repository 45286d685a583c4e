import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { gradeDueCalls } from '../services/grading/grade-calls.ts';
import { writeDueReflections } from '../services/grading/write-reflections.ts';
import { leaseName } from './lease-name.ts';
import { repeat, together, type Job } from './repeat.ts';

/** Windows close once a day, and a step of the practice clock grades by itself. */
const LOOK_EVERY_MS = 30 * SECOND_MS;

export function startGradingPass(desk: Desk): Job {
  const pace = { pauseMs: LOOK_EVERY_MS, logger: desk.logger };
  // Apart, so that a slow model holds up no grade.
  return together([
    repeat({ ...pace, complaint: 'Cannot grade the calls that are due yet' }, (signal) =>
      desk.leases.ifFree(leaseName('grading', desk), () => gradeDueCalls(desk, {}, signal)),
    ),
    repeat({ ...pace, complaint: 'Cannot write reflections yet' }, (signal) =>
      writeDueReflections(desk, signal),
    ),
  ]);
}
