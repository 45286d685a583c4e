import { appendEvent } from '../../src/db/events/append-event.ts';
import type { Desk } from '../../src/services/desk.ts';

/** A line of this size fills a socket's buffers in a few hundred events. */
const BULKY_MESSAGE = 'x'.repeat(50_000);

/** Shared events that are numbered by `runEvent.sequence`, and whose `message` is bulky. */
export function writeBacklog({ prisma }: Desk, subjectId: string, count: number): Promise<void> {
  return prisma.$transaction(async (transaction) => {
    for (let written = 0; written < count; written++) {
      await appendEvent(transaction, {
        topic: 'RUN',
        subjectId,
        ownerId: null,
        symbols: [subjectId.toUpperCase()],
        type: 'NODE_FAILED',
        node: 'news',
        message: BULKY_MESSAGE,
      });
    }
  });
}
