import type { Transaction } from '../../db/database.ts';
import type { Run } from '../../db/generated/prisma/client.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';

type Change = 'cancelled' | 'deleted' | 'retried';

const INSTEAD: Record<Change, string> = {
  cancelled: 'Cancel its scan instead.',
  deleted: 'It stays as the evidence for its drafts.',
  retried: 'Scan again, or explain the move yourself.',
};

/** A run that the user may change, which is less than what they may read. */
export async function requireOwnRun(
  prisma: Transaction,
  ownerId: string,
  id: string,
  change: Change,
): Promise<Run> {
  const run = await prisma.run.findUnique({ where: { id } });
  if (run?.ownerId === ownerId) return run;
  if (run?.purpose === 'NEWSROOM')
    throw new RefusedError(`A run of the newsroom's cannot be ${change}. ${INSTEAD[change]}`);
  throw new NotFoundError('You have no run with that id.');
}
