import { SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import { checkTheses } from '../services/theses/check-theses.ts';
import { leaseName } from './lease-name.ts';
import { repeat, type Job } from './repeat.ts';

/** With nothing due, a look is one indexed query. */
const LOOK_EVERY_MS = 15 * SECOND_MS;

export function startThesisWatch(desk: Desk): Job {
  const complaint = 'Cannot look for open decisions';
  return repeat({ pauseMs: LOOK_EVERY_MS, logger: desk.logger, complaint }, (signal) =>
    desk.leases.ifFree(leaseName('theses', desk), () => checkTheses(desk, signal)),
  );
}
