import { ableTo } from '../../db/access/able-to.ts';
import { autopilotAt, findSessionUnderWay, timelineOf } from '../../db/autopilot/session-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Autopilot } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import { isMissed, lastTurn, nextTurn } from '../../domain/autopilot/schedule.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';
import { storeSession } from './start-session.ts';

const isOn = ({ mode, pauseReason }: Autopilot) => mode !== 'OFF' && pauseReason === null;

function dueTurn(autopilot: Autopilot, now: Instant): Instant | null {
  if (!isOn(autopilot)) return null;
  const turn = lastTurn(autopilot, now);
  return turn > autopilot.dueAfter.getTime() ? turn : null;
}

/** In market time. Null while it is off or paused. */
export function nextSessionAt(desk: AutopilotDesk, autopilot: Autopilot): Instant | null {
  const now = desk.clock.now();
  const due = dueTurn(autopilot, now);
  if (due !== null && !isMissed(autopilot.simulated, due, now)) return now;
  return isOn(autopilot) ? nextTurn(autopilot, now) : null;
}

function takeTurn(desk: AutopilotDesk, ownerId: string): Promise<void> {
  return underOrderLock(desk.prisma, ownerId, async (transaction) => {
    const place = { ownerId, timeline: timelineOf(desk) };
    const where = autopilotAt(place);
    const autopilot = await transaction.autopilot.findUnique({ where });
    const now = desk.clock.now();
    const turn = autopilot && dueTurn(autopilot, now);
    if (!autopilot || turn === null) return;
    await transaction.autopilot.update({ where, data: { dueAfter: toColumn(turn) } });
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
    where: {
      timeline: timelineOf(desk),
      mode: { not: 'OFF' },
      pauseReason: null,
      owner: ableTo('TRADE'),
    },
  });
  for (const autopilot of autopilots)
    if (dueTurn(autopilot, desk.clock.now()) !== null) await takeTurn(desk, autopilot.ownerId);
}
