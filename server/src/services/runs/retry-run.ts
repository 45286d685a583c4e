import { createRunReader } from '../../db/runs/run-reader.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Run } from '../../domain/runs/run.ts';
import { symbolsToRetry } from '../../domain/runs/steps.ts';
import { Prisma } from '../../db/generated/prisma/client.ts';
import { newsroomRefusal } from './own-run.ts';
import { storeAndEnqueue, type StartNeeds } from './start-run.ts';

const UNIQUE_VIOLATION = 'P2002';

/**
 * A new run over the symbols that had a failure, at the same `asOf`. The old run's events have
 * ended, and stay as they were. Asking twice gives the same retry.
 */
export async function retryRun(needs: StartNeeds, ownerId: string, id: string): Promise<Run> {
  if (needs.incognito.findFor(ownerId, id))
    throw new RefusedError('An incognito run keeps nothing to retry from. Start it again.');
  const reader = createRunReader(needs.prisma, ownerId);
  const [run] = await reader.runs([id]);
  if (!run) throw new NotFoundError('You have no run with that id.');
  if (run.purpose === 'NEWSROOM') throw newsroomRefusal('retried');
  const symbols = symbolsToRetry(run, await reader.parts('steps', [id]));
  if (symbols.length === 0) {
    throw new RefusedError(
      run.finishedAt === null ? 'That run has not ended yet.' : 'No step of that run failed.',
    );
  }
  try {
    return await storeAndEnqueue(needs, ownerId, { ...run, symbols, retryOfId: id }, run);
  } catch (error) {
    if (!(error instanceof Prisma.PrismaClientKnownRequestError && error.code === UNIQUE_VIOLATION))
      throw error;
    const [retry] = await reader.runs(
      (await reader.parts('retries', [id])).map(({ retryId }) => retryId),
    );
    if (!retry) throw error;
    return retry;
  }
}
