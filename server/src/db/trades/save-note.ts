import { NotFoundError } from '../../domain/failures/refusals.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { announceRecord, readRecordVersion, underRecordLock } from './record-version.ts';
import { COUNTS } from './trade-rows.ts';

/** Gives the record's new version, which differs from the one before by this note alone. */
export function saveNote(
  prisma: PrismaClient,
  { ownerId, id }: { ownerId: string; id: string },
  note: string | null,
): Promise<number> {
  return underRecordLock(prisma, ownerId, async (transaction) => {
    const where = { id, ownerId, ...COUNTS };
    const { count } = await transaction.trade.updateMany({ where, data: { note } });
    if (count === 0) throw new NotFoundError('You have no trade with that id.');
    await announceRecord(transaction, ownerId);
    return readRecordVersion(transaction, ownerId);
  });
}
