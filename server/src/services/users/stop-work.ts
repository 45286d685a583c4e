import { UNDER_WAY } from '../../db/autopilot/session-rows.ts';
import { nullIfExpected } from '../../domain/failures/refusals.ts';
import { endSession } from '../autopilot/end-session.ts';
import { endBacktest } from '../backtests/backtest-status.ts';
import type { Desk } from '../desk.ts';
import { CANCEL_CHANNEL, cancelRun } from '../runs/cancel-run.ts';

/** The user's autopilot sessions, backtests and runs, in real time and in every practice. */
export async function stopWork(desk: Desk, ownerId: string, reason: string): Promise<void> {
  const { prisma } = desk;
  const ending = { status: 'CANCELLED', reason } as const;
  const sessions = await prisma.autopilotSession.findMany({ where: { ownerId, ...UNDER_WAY } });
  for (const session of sessions) await endSession(desk, session, ending);

  const active = { where: { ownerId, finishedAt: null }, select: { id: true } };
  for (const { id } of await prisma.backtest.findMany(active))
    if (await endBacktest(desk, id, { status: 'CANCELLED' }))
      await desk.notifications.notify(CANCEL_CHANNEL, [id]);
  for (const { id } of await prisma.run.findMany(active))
    await cancelRun(desk, ownerId, id).catch(nullIfExpected);
  await desk.incognito.dropAllOf(ownerId);
}
