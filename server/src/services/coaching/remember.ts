import type { Transaction } from '../../db/database.ts';
import { saveMemory } from '../../db/memories/memory-rows.ts';
import type { NewMemory } from '../../domain/memories/memory.ts';
import type { Logger } from '../../ports/logger.ts';

/**
 * Within the transaction that ends the step, so that no crash stores it twice or not at all. The
 * savepoint keeps the coaching when the memory cannot be stored.
 */
export async function remember(
  transaction: Transaction,
  { id: runId, ownerId }: { id: string; ownerId: string },
  memory: Omit<NewMemory, 'kind' | 'at'>,
  logger: Logger,
): Promise<void> {
  const { asOf } = await transaction.run.findUniqueOrThrow({ where: { id: runId } });
  await transaction.$executeRaw`SAVEPOINT remember`;
  try {
    await saveMemory(transaction, ownerId, {
      ...memory,
      kind: 'COACHING',
      runId,
      at: asOf.getTime(),
    });
  } catch (err) {
    logger.warn({ err }, 'Coaching could not be remembered');
    await transaction.$executeRaw`ROLLBACK TO SAVEPOINT remember`;
  }
}
