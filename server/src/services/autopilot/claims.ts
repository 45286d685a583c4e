import { announceSession, timelineOf, UNDER_WAY } from '../../db/autopilot/session-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { AutopilotSession } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import { MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';
import { endSession } from './end-session.ts';

/** How long a silent process keeps its session. Safety rests on `attempt`, and not on this. */
export const LEASE_MS = 12 * SECOND_MS;
const MAX_ATTEMPTS = 6;

const INTERRUPTED = "It was interrupted too many times to finish. The server's log may say why.";

/** Cancels each session that is past its deadline, whoever holds it. Each process may. */
export async function endOverdueSessions(desk: AutopilotDesk): Promise<void> {
  const sessions = await desk.prisma.autopilotSession.findMany({
    where: { ...UNDER_WAY, deadline: { lte: toColumn(desk.trading.realClock.now()) } },
  });
  for (const session of sessions) {
    const minutes = (session.deadline.getTime() - session.createdAt.getTime()) / MINUTE_MS;
    const reason = `It ran past its deadline of ${Math.round(minutes)} min (${FIELDS.autopilotTimeoutMinutes.name}).`;
    await endSession(desk, session, { status: 'CANCELLED', reason, overdue: true });
  }
}

/** Under the order lock, so that an order of the last holder is stored before this, or never. */
function claim(desk: AutopilotDesk, known: AutopilotSession): Promise<AutopilotSession | null> {
  const { id, ownerId, attempt, heldUntil } = known;
  return underOrderLock(desk.prisma, ownerId, async (transaction) => {
    const [session] = await transaction.autopilotSession.updateManyAndReturn({
      where: { id, attempt, heldUntil, ...UNDER_WAY },
      data: {
        status: 'RUNNING',
        attempt: attempt + 1,
        heldUntil: toColumn(desk.trading.realClock.now() + LEASE_MS),
      },
    });
    if (session) await announceSession(transaction, session);
    return session ?? null;
  });
}

/** Takes up each session that is new, or whose process has fallen silent. */
export async function claimSessions(desk: AutopilotDesk): Promise<AutopilotSession[]> {
  const now = toColumn(desk.trading.realClock.now());
  const free = await desk.prisma.autopilotSession.findMany({
    where: {
      ...UNDER_WAY,
      timeline: timelineOf(desk),
      deadline: { gt: now },
      OR: [{ heldUntil: null }, { heldUntil: { lte: now } }],
    },
  });
  const claimed: (AutopilotSession | null)[] = [];
  for (const session of free) {
    if (session.attempt < MAX_ATTEMPTS) claimed.push(await claim(desk, session));
    else await endSession(desk, session, { status: 'FAILED', reason: INTERRUPTED });
  }
  return claimed.filter((session) => session !== null);
}

/** Says whether this process still holds it. With no time, it hands the session to any other. */
export async function holdFor(
  { prisma, trading }: AutopilotDesk,
  { id, attempt }: AutopilotSession,
  ms: number,
): Promise<boolean> {
  const { count } = await prisma.autopilotSession.updateMany({
    where: { id, attempt, ...UNDER_WAY },
    data: { heldUntil: toColumn(trading.realClock.now() + ms) },
  });
  return count > 0;
}
