import { RefusedError } from '../../domain/failures/refusals.ts';
import { CANCELLED } from '../../domain/runs/ending.ts';
import type { Desk } from '../desk.ts';
import { requireOwnRun } from './own-run.ts';
import { markEnded } from './run-status.ts';

/** Its payload is the id of a run whose worker should stop. */
export const CANCEL_CHANNEL = 'candor_cancel';

const ENDED = 'That run has already ended, so it cannot be cancelled.';

/** Finished steps keep their results. Cancelling twice is harmless. */
export async function cancelRun(
  { prisma, notifications, incognito }: Pick<Desk, 'prisma' | 'notifications' | 'incognito'>,
  ownerId: string,
  id: string,
): Promise<void> {
  const memory = incognito.findFor(ownerId, id);
  if (memory) {
    await memory.end(CANCELLED);
    if (memory.run.status !== 'CANCELLED') throw new RefusedError(ENDED);
    return;
  }
  const run = await requireOwnRun(prisma, ownerId, id, 'cancelled');
  if (run.status === 'CANCELLED') return;
  if (!(await markEnded(prisma, run, CANCELLED))) throw new RefusedError(ENDED);
  await notifications.notify(CANCEL_CHANNEL, [id]);
}
