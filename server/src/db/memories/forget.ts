import type { Transaction } from '../database.ts';
import { takeLock } from '../locks.ts';

/** Until the transaction ends, so that no memory is stored while one that it drew on is deleted. */
export async function lockMemories(transaction: Transaction, ownerId: string): Promise<void> {
  await takeLock(transaction, `memories ${ownerId}`);
}

/** The memories whose advice drew on any of these, directly or through other advice. */
async function drawingOn(transaction: Transaction, ownerId: string, ids: string[]) {
  const advised = await transaction.memory.findMany({
    where: { ownerId, advice: { not: null }, drewOn: { isEmpty: false } },
    select: { id: true, drewOn: true },
  });
  const readers = new Map<string, string[]>();
  for (const { id, drewOn } of advised)
    for (const source of drewOn) readers.set(source, [...(readers.get(source) ?? []), id]);
  const reached = new Set(ids);
  for (const id of reached) for (const reader of readers.get(id) ?? []) reached.add(reader);
  return [...reached];
}

/**
 * Erases the advice of these memories, and all that could repeat it. Their copies at Mem0 are left
 * with no memory, which marks them for deletion there. The caller holds the lock.
 */
export async function eraseAdvice(
  transaction: Transaction,
  ownerId: string,
  ids: string[],
): Promise<void> {
  const tainted = await drawingOn(transaction, ownerId, ids);
  await transaction.$executeRaw`
    UPDATE "Memory" SET advice = NULL, "adviceWords" = '{}', embedding = '{}', "embeddedBy" = NULL
    WHERE id = ANY(${tainted}::text[])`;
  await transaction.$executeRaw`
    UPDATE "MemoryCopy" SET "memoryId" = NULL WHERE "memoryId" = ANY(${tainted}::text[])`;
}

/** Deletes memories, and erases all advice that could repeat them. Gives how many were deleted. */
export async function forget(
  transaction: Transaction,
  where: { ownerId: string; id?: string | { in: string[] }; runId?: string },
): Promise<number> {
  await lockMemories(transaction, where.ownerId);
  const ids = (await transaction.memory.findMany({ where, select: { id: true } })).map(
    ({ id }) => id,
  );
  if (ids.length === 0) return 0;
  await transaction.memory.deleteMany({ where });
  await eraseAdvice(transaction, where.ownerId, ids);
  return ids.length;
}
