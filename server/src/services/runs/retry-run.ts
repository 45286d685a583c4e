import { Prisma } from '../../db/generated/prisma/client.ts';
import { createRunReader } from '../../db/runs/run-reader.ts';
import { runFrom } from '../../db/runs/run-rows.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { Run } from '../../domain/runs/run.ts';
import { symbolsToRetry } from '../../domain/runs/steps.ts';
import { requireOwnRun } from './own-run.ts';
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
  const row = await requireOwnRun(needs.prisma, ownerId, id, 'retried');
  const run = runFrom(row);
  const symbols = symbolsToRetry(run, await reader.parts('steps', [id]));
  if (symbols.length === 0) {
    throw new RefusedError(
      run.finishedAt === null ? 'That run has not ended yet.' : 'No step of that run failed.',
    );
  }
  const { purpose, moveId, practiceId } = row;
  // Coaching goes on about its stored move. Any other retry is the trader's own request.
  const origin = purpose === 'COACHING' ? { purpose, moveId, practiceId } : { practiceId };
  try {
    return await storeAndEnqueue(needs, ownerId, { ...run, symbols, retryOfId: id }, origin);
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
