import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import { underLock } from '../../db/locks.ts';
import { countUnread, isCard, saveSeen, type Reader } from '../../db/newsletter/card-index.ts';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import { readerOf, type NewsletterDesk } from './read-standing.ts';

export async function unreadCount(desk: NewsletterDesk, ownerId: string): Promise<number> {
  return countUnread(desk.prisma, await readerOf(desk, ownerId));
}

/** `change` gives how many marks it changed. */
async function changeMarks(
  desk: NewsletterDesk,
  ownerId: string,
  change: (transaction: Transaction, reader: Reader) => Promise<number>,
): Promise<void> {
  const reader = await readerOf(desk, ownerId);
  await underLock(desk.prisma, `newsletter ${ownerId}`, async (transaction) => {
    if ((await change(transaction, reader)) === 0) return;
    await appendEvent(transaction, {
      topic: 'NEWSLETTER',
      subjectId: ownerId,
      ownerId,
      symbols: [],
    });
  });
}

export function markCard(
  desk: NewsletterDesk,
  ownerId: string,
  { moveId, read }: { moveId: string; read: boolean },
): Promise<void> {
  return changeMarks(desk, ownerId, async (transaction, reader) => {
    if (!(await isCard(transaction, reader, moveId)))
      throw new NotFoundError('Your newsletter has no card for that move.');
    if (read) return saveSeen(transaction, reader, moveId);
    return (await transaction.moveRead.deleteMany({ where: { ownerId, moveId } })).count;
  });
}

export function markAllRead(desk: NewsletterDesk, ownerId: string): Promise<void> {
  return changeMarks(desk, ownerId, (transaction, reader) => saveSeen(transaction, reader, null));
}
