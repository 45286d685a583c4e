import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import type { Prisma, PrismaClient } from '../../db/generated/prisma/client.ts';
import { ACTIVE } from '../../db/runs/active.ts';
import type { Desk } from '../desk.ts';

/** On a practice clock, a later scan's findings would give the future away. */
export function knownScans({ clock, practice }: Pick<Desk, 'clock' | 'practice'>) {
  return practice ? { asOf: { lte: toColumn(clock.now()) } } : {};
}

/** It names no symbol, since a scan's list shows what traders hold. */
export function announceScan(transaction: Transaction, id: string): Promise<void> {
  return appendEvent(transaction, { topic: 'SCAN', subjectId: id, ownerId: null, symbols: [] });
}

/** Changes and announces a scan, unless it has ended. Says whether it did. */
export function updateScan(
  prisma: PrismaClient,
  id: string,
  data: Prisma.ScanUpdateManyMutationInput,
): Promise<boolean> {
  return prisma.$transaction(async (transaction) => {
    const { count } = await transaction.scan.updateMany({ where: { id, ...ACTIVE }, data });
    if (count > 0) await announceScan(transaction, id);
    return count > 0;
  });
}

export function endScan(
  prisma: PrismaClient,
  id: string,
  status: 'COMPLETED' | 'FAILED' | 'CANCELLED',
): Promise<boolean> {
  return updateScan(prisma, id, { status, finishedAt: new Date() });
}
