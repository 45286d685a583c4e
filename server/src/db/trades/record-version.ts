import type { Transaction } from '../database.ts';
import { appendEvent } from '../events/append-event.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { underLock } from '../locks.ts';

export const recordLockOf = (ownerId: string) => `record ${ownerId}`;

/** For a change to a record that depends on what the record holds. */
export function underRecordLock<Result>(
  prisma: PrismaClient,
  ownerId: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return underLock(prisma, recordLockOf(ownerId), work);
}

export async function readRecordVersion(client: Transaction, ownerId: string): Promise<number> {
  const user = await client.user.findUniqueOrThrow({
    where: { id: ownerId },
    select: { recordVersion: true },
  });
  return user.recordVersion;
}

/** Belongs in every transaction that changes what a record is worked out from. */
export async function outdateRecord(transaction: Transaction, ownerId: string): Promise<void> {
  await transaction.user.update({
    where: { id: ownerId },
    data: { recordVersion: { increment: 1 } },
  });
}

/** `outdateRecord`, with an event for a change that has none of its own. */
export async function announceRecord(transaction: Transaction, ownerId: string): Promise<void> {
  await outdateRecord(transaction, ownerId);
  await appendEvent(transaction, { topic: 'TRADES', subjectId: ownerId, ownerId, symbols: [] });
}
