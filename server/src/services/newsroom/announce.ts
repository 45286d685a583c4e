import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';

/** Tells every screen that the coverage list or the manager's choices have changed. */
export function announceNewsroom(transaction: Transaction): Promise<void> {
  const event = { subjectId: 'newsroom', ownerId: null, symbols: [] };
  return appendEvent(transaction, { ...event, topic: 'NEWSROOM' });
}
