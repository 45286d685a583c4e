import { announceAutopilot, autopilotAt, UNDER_WAY } from '../../db/autopilot/session-rows.ts';
import type { Autopilot } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import {
  checkPreferences,
  whyInterrupted,
  type AutopilotPreferences,
} from '../../domain/autopilot/preferences.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';
import { cancelItsRun, markSessionEnded } from './end-session.ts';
import { NOT_PAUSED, readAutopilot, scheduleFromNow } from './read-autopilot.ts';

/** What is null or left out stays. */
export type AutopilotChange = {
  [Key in keyof AutopilotPreferences]?: AutopilotPreferences[Key] | null;
};

/** A session that the change forbids ends with it, under the lock that its orders need. */
export async function updateAutopilot(
  desk: AutopilotDesk,
  ownerId: string,
  change: AutopilotChange,
): Promise<Autopilot> {
  const given = Object.fromEntries(
    Object.entries(change).filter(([, value]) => (value ?? null) !== null),
  );
  const { autopilot, ended } = await underOrderLock(desk.prisma, ownerId, async (transaction) => {
    const before = await readAutopilot(desk, transaction, ownerId);
    const after: Autopilot = { ...before, ...given };
    checkPreferences(after);
    const rescheduled = (['mode', 'simulated', 'intervalMinutes'] as const).some(
      (key) => after[key] !== before[key],
    );
    const row = { ...after, ...(rescheduled && scheduleFromNow(desk)) };
    await transaction.autopilot.upsert({ where: autopilotAt(row), create: row, update: row });
    await announceAutopilot(transaction, ownerId);

    const sessions = await transaction.autopilotSession.findMany({
      where: { ownerId, timeline: row.timeline, ...UNDER_WAY },
    });
    const interrupted = sessions.flatMap((session) => {
      const reason = whyInterrupted(session, before, after);
      return reason === null ? [] : [{ session, reason }];
    });
    for (const { session, reason } of interrupted)
      await markSessionEnded(desk, transaction, session, { status: 'CANCELLED', reason });
    return { autopilot: row, ended: interrupted };
  });
  for (const { session } of ended) await cancelItsRun(desk, session);
  return autopilot;
}

/** After a drawdown, the limit counts from the equity that the next session finds. */
export function resumeAutopilot(desk: AutopilotDesk, ownerId: string): Promise<Autopilot> {
  return underOrderLock(desk.prisma, ownerId, async (transaction) => {
    const autopilot = await readAutopilot(desk, transaction, ownerId);
    if (autopilot.pauseReason === null) return autopilot;
    if (autopilot.pauseReason === 'DRAWDOWN') {
      const latest = await transaction.autopilotSession.findFirst({
        where: { ownerId, timeline: autopilot.timeline, dryRun: false, accountId: { not: null } },
        orderBy: { id: 'desc' },
      });
      await transaction.paperAccount.updateMany({
        where: { id: latest?.accountId ?? '' },
        data: { autopilotPeak: null },
      });
    }
    await announceAutopilot(transaction, ownerId);
    return transaction.autopilot.update({
      where: autopilotAt(autopilot),
      data: { ...NOT_PAUSED, ...scheduleFromNow(desk), failuresInARow: 0 },
    });
  });
}
