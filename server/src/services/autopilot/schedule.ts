import { findSessionUnderWay, timelineOf } from '../../db/autopilot/session-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Autopilot } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import { isMissed, lastTurn, nextTurn } from '../../domain/autopilot/schedule.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';
import { scheduleFromNow } from './read-autopilot.ts';
import { storeSession } from './start-session.ts';

const isOn = ({ mode, pauseReason }: Autopilot) => mode !== 'OFF' && pauseReason === null;

function dueTurn(desk: AutopilotDesk, autopilot: Autopilot, now: Instant): Instant | null {
  if (!isOn(autopilot)) return null;
  const turn = lastTurn(autopilot, now);
  const behind = autopilot.timeline === timelineOf(desk) && turn <= autopilot.dueAfter.getTime();
  return behind ? null : turn;
}

/** In market time. Null while it is off or paused. */
export function nextSessionAt(desk: AutopilotDesk, autopilot: Autopilot): Instant | null {
  const now = desk.clock.now();
  const due = dueTurn(desk, autopilot, now);
  if (due !== null && !isMissed(autopilot.simulated, due, now)) return now;
  return isOn(autopilot) ? nextTurn(autopilot, now) : null;
}

function takeTurn(desk: AutopilotDesk, ownerId: string): Promise<void> {
  return underOrderLock(desk.prisma, ownerId, async (transaction) => {
    const autopilot = await transaction.autopilot.findUniqueOrThrow({ where: { ownerId } });
    const now = desk.clock.now();
    const turn = dueTurn(desk, autopilot, now);
    if (turn === null) return;
    await transaction.autopilot.update({
      where: { ownerId },
      data: { ...scheduleFromNow(desk), dueAfter: toColumn(turn) },
    });
    const place = { ownerId, timeline: timelineOf(desk) };
    const taken = { ...place, turn: toColumn(turn) };
    if ((await transaction.autopilotSession.count({ where: taken })) > 0) return;
    const busy =
      (await findSessionUnderWay(transaction, place)) && 'Another session was under way.';
    const whySkipped = isMissed(autopilot.simulated, turn, now)
      ? 'The market had closed before this turn could be taken.'
      : busy;
    const dryRun = autopilot.mode !== 'TRADING';
    await storeSession(desk, transaction, autopilot, { dryRun, turn, whySkipped });
  });
}

/** Stores a session for each turn that is due. Each process may, and it asks no source. */
export async function takeAutopilotTurns(desk: AutopilotDesk): Promise<void> {
  const autopilots = await desk.prisma.autopilot.findMany({
    where: { mode: { not: 'OFF' }, pauseReason: null },
  });
  for (const autopilot of autopilots)
    if (dueTurn(desk, autopilot, desk.clock.now()) !== null)
      await takeTurn(desk, autopilot.ownerId);
}
