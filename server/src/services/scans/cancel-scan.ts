import { ACTIVE } from '../../db/runs/active.ts';
import { NotFoundError, nullIfExpected, RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import { cancelRun } from '../runs/cancel-run.ts';
import { endScan } from './scan-status.ts';

/** Its runs stop too, and what it has found stays. Cancelling twice is harmless. */
export async function cancelScan(
  desk: Pick<Desk, 'prisma' | 'notifications' | 'incognito'>,
  id: string,
): Promise<void> {
  const { prisma } = desk;
  await endScan(prisma, id, 'CANCELLED');
  const scan = await prisma.scan.findUnique({
    where: { id },
    select: { status: true, runs: { where: ACTIVE, orderBy: { id: 'desc' } } },
  });
  if (!scan) throw new NotFoundError('There is no scan with that id.');
  if (scan.status !== 'CANCELLED')
    throw new RefusedError('That scan has already ended, so it cannot be cancelled.');
  // The last first, or each worker that is freed would start the next one.
  for (const run of scan.runs) await cancelRun(desk, run.ownerId, run.id).catch(nullIfExpected);
}
