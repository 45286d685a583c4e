import { takeChore } from '../../db/clean-up/chores.ts';
import { HOUR_MS } from '../../domain/time/instant.ts';
import type { Desk } from '../desk.ts';
import { SWEEPS, type Sweep, type SweepNeeds } from './sweeps.ts';

const EVERY_MS = HOUR_MS;
/** For each sweep in one clean-up. What is left waits for the next. */
const MAX_BATCHES = 2000;

async function sweepUp(needs: SweepNeeds, sweep: Sweep, signal: AbortSignal): Promise<void> {
  const now = Date.now();
  for (let batches = 0; batches < MAX_BATCHES && !signal.aborted; batches++)
    if ((await sweep(needs, now)) === 0) return;
}

/** Says whether this process took the turn. One sweep's failure does not hold up the others. */
export async function cleanUpIfDue(
  needs: SweepNeeds & Pick<Desk, 'logger'>,
  signal: AbortSignal,
): Promise<boolean> {
  if (!(await takeChore(needs.prisma, 'clean-up', EVERY_MS))) return false;
  for (const [name, sweep] of Object.entries(SWEEPS)) {
    await sweepUp(needs, sweep, signal).catch((err: unknown) =>
      needs.logger.warn({ err }, `Cannot clean up ${name}`),
    );
  }
  return true;
}
