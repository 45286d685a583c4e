import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import type { Notifications } from '../../db/notifications.ts';
import type { EndpointLimiter } from '../../ports/endpoint-limiter.ts';
import type { Logger } from '../../ports/logger.ts';
import { Ledger, PLACES_CHANNEL } from './ledger.ts';
import { openLessonBook } from './lesson-book.ts';
import { limitKeysOf } from './limit-keys.ts';
import { LimitStore } from './limit-store.ts';
import { Line } from './line.ts';
import { newTicket } from './traffic.ts';

/** Holds every process on one database to each endpoint's limits. With none, it runs no statement. */
export async function openEndpointLimiter(
  prisma: PrismaClient,
  notifications: Notifications,
  logger: Logger,
): Promise<EndpointLimiter & { close(): Promise<void> }> {
  const store = new LimitStore(prisma, logger);
  const ledger = new Ledger(store, notifications);
  // At most one for each role.
  const lines = new Map<string, Line>();
  await store.sweep();
  const lessons = await openLessonBook(store, notifications, () => {
    for (const line of lines.values()) line.onLesson();
  });
  await notifications.listen(PLACES_CHANNEL, { onNotification: (key) => lines.get(key)?.wake() });

  return {
    admit(endpoint, signal, onWaiting) {
      const keys = limitKeysOf(endpoint);
      const line = lines.get(keys.concurrency) ?? new Line(ledger, lessons);
      lines.set(keys.concurrency, line);
      return line.join(newTicket(keys, endpoint.limits), signal, onWaiting);
    },
    close: () => store.close(),
  };
}
