import {
  announceAutopilot,
  announceSession,
  autopilotAt,
  UNDER_WAY,
} from '../../db/autopilot/session-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { AutopilotSession } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import { pauseForFailures } from '../../domain/autopilot/pauses.ts';
import { failuresAfter, type Ending } from '../../domain/autopilot/session.ts';
import { NotFoundError, nullIfExpected, RefusedError } from '../../domain/failures/refusals.ts';
import { cancelRun } from '../runs/cancel-run.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';

type Session = Pick<AutopilotSession, 'id' | 'ownerId' | 'timeline' | 'dryRun'>;

/**
 * An autopilot that is off, or already paused, has nothing to pause. Nor does a dry run
 * say whether trading works.
 */
async function countTowardsPause(
  transaction: Transaction,
  session: Session,
  ending: Ending,
  now: Date,
): Promise<void> {
  const where = autopilotAt(session);
  const autopilot = await transaction.autopilot.findUnique({ where });
  if (!autopilot || autopilot.mode === 'OFF' || autopilot.pauseReason !== null) return;
  if (session.dryRun && autopilot.mode === 'TRADING') return;
  const failuresInARow = failuresAfter(autopilot.failuresInARow, ending);
  const pause = ending.pause ?? pauseForFailures(failuresInARow, ending.reason ?? '');
  if (!pause && failuresInARow === autopilot.failuresInARow) return;
  await transaction.autopilot.update({
    where,
    data: {
      failuresInARow,
      ...(pause && { pauseReason: pause.reason, pauseMessage: pause.message, pausedAt: now }),
    },
  });
  await announceAutopilot(transaction, session.ownerId);
}

/** Frees its lock, unless it has already ended. Takes a transaction under the owner's order lock. */
export async function markSessionEnded(
  { trading }: AutopilotDesk,
  transaction: Transaction,
  session: Session,
  ending: Ending,
): Promise<void> {
  const { status, reason, overdue = false } = ending;
  const finishedAt = toColumn(trading.realClock.now());
  const { count } = await transaction.autopilotSession.updateMany({
    where: { id: session.id, ...UNDER_WAY },
    data: { status, reason, overdue, finishedAt, lock: null, heldUntil: null },
  });
  if (count === 0) return;
  await transaction.autopilotCandidate.updateMany({
    where: { sessionId: session.id, outcome: null },
    data: { outcome: 'SKIPPED', skip: 'SESSION_ENDED', message: 'The session ended first.' },
  });
  await countTowardsPause(transaction, session, ending, finishedAt);
  await announceSession(transaction, session);
}

/** For a session that has ended, whose analysis would only cost money. */
export async function cancelItsRun(desk: AutopilotDesk, { id, ownerId }: Session): Promise<void> {
  const run = await desk.prisma.run.findFirst({
    where: { autopilotSession: { id }, finishedAt: null },
    select: { id: true },
  });
  if (run) await cancelRun(desk, ownerId, run.id).catch(nullIfExpected);
}

/** From outside the session. Once it resolves, no process can store another order of it. */
export async function endSession(
  desk: AutopilotDesk,
  session: Session,
  ending: Ending,
): Promise<void> {
  await underOrderLock(desk.prisma, session.ownerId, (transaction) =>
    markSessionEnded(desk, transaction, session, ending),
  );
  await cancelItsRun(desk, session);
}

/** Orders that it has placed stand. Cancelling twice is harmless. */
export async function cancelSession(
  desk: AutopilotDesk,
  ownerId: string,
  id: string,
): Promise<AutopilotSession> {
  const { prisma } = desk;
  const known = await prisma.autopilotSession.findFirst({ where: { id, ownerId } });
  if (!known) throw new NotFoundError('You have no autopilot session with that id.');
  await endSession(desk, known, { status: 'CANCELLED', reason: 'You cancelled it.' });
  const session = await prisma.autopilotSession.findUniqueOrThrow({ where: { id } });
  if (session.status !== 'CANCELLED')
    throw new RefusedError('That session has already ended, so it cannot be cancelled.');
  return session;
}
