import { setTimeout as sleep } from 'node:timers/promises';
import type { AutopilotSession } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import type { Ending } from '../../domain/autopilot/session.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { presentAccount } from '../orders/paper-accounts.ts';
import { reconcileAccount } from '../orders/reconcile.ts';
import { Attempt, SessionLost, SessionOver } from './attempt.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';
import { cancelItsRun, markSessionEnded } from './end-session.ts';
import { followDecisions } from './follow-decisions.ts';
import { pauseIfDue, readSessionAccount } from './inspect-account.ts';
import { listHeld, startSessionRun } from './list-candidates.ts';
import { sellStopped } from './sell-stopped.ts';

const LOOK_EVERY_MS = 200;

/** Null for a run that has been deleted. */
async function endedRun(attempt: Attempt) {
  const { prisma } = attempt.desk;
  for (;;) {
    const { runId } = await attempt.requireHeld(prisma);
    const run = await prisma.run.findUnique({
      where: { id: runId ?? '' },
      include: { failures: { orderBy: { id: 'asc' }, take: 1 } },
    });
    if (run?.finishedAt !== null) return run;
    await sleep(LOOK_EVERY_MS, null, { signal: attempt.signal });
  }
}

/** A session whose every order went wrong has failed, though each symbol was dealt with. */
async function endingOf({ desk, session }: Attempt, runId: string): Promise<Ending> {
  const { orders, candidates } = await desk.prisma.autopilotSession.findUniqueOrThrow({
    where: { id: session.id },
    include: { orders: true, candidates: { where: { outcome: 'FAILED' } } },
  });
  const decided = await desk.prisma.decision.findMany({
    where: { runId },
    select: { symbol: true },
  });
  const [cause] = [
    ...orders.map(({ reason }) => reason ?? 'The broker rejected it.'),
    ...candidates
      .filter(({ symbol }) => decided.some((one) => one.symbol === symbol))
      .map(({ message }) => message),
  ];
  return cause && orders.every(({ status }) => status === 'REJECTED')
    ? { status: 'FAILED', reason: `No order went through. ${cause}` }
    : { status: 'COMPLETED', reason: null };
}

async function work(attempt: Attempt): Promise<Ending> {
  const { desk, session } = attempt;
  const analysed = session.stage === 'ANALYZING' || session.stage === 'ORDERING';
  await attempt.update(analysed ? {} : { stage: 'CHECKING' });
  await reconcileAccount(desk, await presentAccount(desk, session.ownerId, session.simulated));
  if (!analysed) {
    const account = await readSessionAccount(attempt);
    await listHeld(attempt, account);
    await sellStopped(attempt, account, { lastTry: false });
    await pauseIfDue(attempt, account);
    await startSessionRun(attempt);
  }

  const run = await endedRun(attempt);
  await attempt.update({ stage: 'ORDERING' });
  const account = await readSessionAccount(attempt);
  await sellStopped(attempt, account, { lastTry: true });
  await pauseIfDue(attempt, account);
  if (!run) return { status: 'CANCELLED', reason: 'Its run was deleted.' };
  if (run.status === 'CANCELLED') return { status: 'CANCELLED', reason: 'Its run was cancelled.' };
  await followDecisions(attempt, run.id);
  if (run.status === 'COMPLETED') return endingOf(attempt, run.id);
  return { status: 'FAILED', reason: `The analysis failed. ${run.failures[0]?.message ?? ''}` };
}

function endingBy(error: unknown): Ending {
  if (error instanceof SessionOver) return error.ending;
  if (error instanceof ExpectedError) return { status: 'FAILED', reason: error.message };
  throw error;
}

/**
 * Takes a claimed session from wherever it stands to its end: each part may be done twice, and
 * orders nothing the second time. Rejects if it should be tried again.
 */
export async function conductSession(
  desk: AutopilotDesk,
  session: AutopilotSession,
  signal: AbortSignal,
): Promise<void> {
  const attempt = new Attempt(desk, session, signal);
  try {
    const ending = await work(attempt).catch(endingBy);
    await underOrderLock(desk.prisma, session.ownerId, async (transaction) => {
      await attempt.requireHeld(transaction);
      await markSessionEnded(desk, transaction, session, ending);
    });
    await cancelItsRun(desk, session);
  } catch (error) {
    if (!(error instanceof SessionLost)) throw error;
  }
}
