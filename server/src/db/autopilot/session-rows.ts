import type { Transaction } from '../database.ts';
import { appendEvent } from '../events/append-event.ts';
import type { AutopilotSession } from '../generated/prisma/client.ts';

/** Says that a session waits to be taken up. */
export const AUTOPILOT_CHANNEL = 'candor_autopilot';

export const UNDER_WAY = { lock: { not: null } };

/** A practice has an autopilot and sessions of its own, though it passes through the same hours again. */
export const timelineOf = ({ practice }: { practice: { id: string } | null }) =>
  practice?.id ?? 'now';

interface Place {
  ownerId: string;
  timeline: string;
}

export const autopilotAt = ({ ownerId, timeline }: Place) => ({
  ownerId_timeline: { ownerId, timeline },
});

export function findSessionUnderWay(
  client: Transaction,
  where: Place,
): Promise<AutopilotSession | null> {
  return client.autopilotSession.findUnique({ where: { lock: lockOf(where) } });
}

export const lockOf = ({ ownerId, timeline }: Place) => `${ownerId} ${timeline}`;

export function announceSession(
  transaction: Transaction,
  { id, ownerId }: Pick<AutopilotSession, 'id' | 'ownerId'>,
): Promise<void> {
  return appendEvent(transaction, {
    topic: 'AUTOPILOT_SESSION',
    subjectId: id,
    ownerId,
    symbols: [],
  });
}

export function announceAutopilot(transaction: Transaction, ownerId: string): Promise<void> {
  return appendEvent(transaction, {
    topic: 'AUTOPILOT',
    subjectId: `autopilot ${ownerId}`,
    ownerId,
    symbols: [],
  });
}
