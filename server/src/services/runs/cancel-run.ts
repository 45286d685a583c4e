import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import type { Notifications } from '../../db/notifications.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { markEnded } from './run-status.ts';

/** Its payload is the id of a run whose worker should stop. */
export const CANCEL_CHANNEL = 'candor_cancel';

/** Finished steps keep their results. Cancelling twice is harmless. */
export async function cancelRun(
  { prisma, notifications }: { prisma: PrismaClient; notifications: Notifications },
  ownerId: string,
  id: string,
): Promise<void> {
  const run = await prisma.run.findFirst({ where: { id, ownerId } });
  if (!run) throw new NotFoundError('You have no run with that id.');
  if (run.status === 'CANCELLED') return;
  if (!(await markEnded(prisma, run, { status: 'CANCELLED', failures: [] }))) {
    throw new RefusedError('That run has already ended, so it cannot be cancelled.');
  }
  await notifications.notify(CANCEL_CHANNEL, [id]);
}
