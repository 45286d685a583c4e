import type { Transaction } from './database.ts';
import type { PrismaClient } from './generated/prisma/client.ts';

/** Until the transaction ends. */
export async function takeLock(transaction: Transaction, name: string): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}

/** A transaction that waits for every other one under the same name, in any process. */
export function underLock<Result>(
  prisma: PrismaClient,
  name: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return prisma.$transaction(async (transaction) => {
    await takeLock(transaction, name);
    return work(transaction);
  });
}
