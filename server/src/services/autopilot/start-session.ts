import {
  announceSession,
  AUTOPILOT_CHANNEL,
  findSessionUnderWay,
  lockOf,
  timelineOf,
} from '../../db/autopilot/session-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Autopilot, AutopilotSession } from '../../db/generated/prisma/client.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { MINUTE_MS, type Instant } from '../../domain/time/instant.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';
import { readAutopilot } from './read-autopilot.ts';

/** The new row is the lock, so it is held before any source is asked. A skipped session takes none. */
export async function storeSession(
  desk: AutopilotDesk,
  transaction: Transaction,
  { ownerId, simulated }: Autopilot,
  terms: { dryRun: boolean; turn: Instant | null; whySkipped: string | null },
): Promise<AutopilotSession> {
  const { dryRun, turn, whySkipped } = terms;
  const place = { ownerId, timeline: timelineOf(desk) };
  const now = desk.trading.realClock.now();
  const session = await transaction.autopilotSession.create({
    data: {
      ...place,
      simulated,
      dryRun,
      turn: toColumn(turn),
      errors: [],
      asOf: toColumn(desk.clock.now()),
      createdAt: toColumn(now),
      deadline: toColumn(now + desk.settings.get(FIELDS.autopilotTimeoutMinutes) * MINUTE_MS),
      ...(whySkipped === null
        ? { lock: lockOf(place) }
        : { status: 'SKIPPED', reason: whySkipped, finishedAt: toColumn(now) }),
    },
  });
  await announceSession(transaction, session);
  await transaction.$executeRaw`SELECT pg_notify(${AUTOPILOT_CHANNEL}, '')`;
  return session;
}

/** "Run now". Gives the session that is under way instead, if that is of the same kind. */
export function startSession(
  desk: AutopilotDesk,
  ownerId: string,
  asked: { dryRun: boolean | null },
): Promise<AutopilotSession> {
  return underOrderLock(desk.prisma, ownerId, async (transaction) => {
    const autopilot = await readAutopilot(desk, transaction, ownerId);
    const { mode, pauseMessage } = autopilot;
    const dryRun = asked.dryRun ?? mode !== 'TRADING';
    if (!dryRun && mode !== 'TRADING')
      throw new RefusedError('The autopilot is not switched to trading, so it runs only dry.');
    if (!dryRun && pauseMessage !== null)
      throw new RefusedError(`The autopilot is paused, until you resume it. ${pauseMessage}`);
    const running = await findSessionUnderWay(transaction, { ownerId, timeline: timelineOf(desk) });
    if (!running)
      return storeSession(desk, transaction, autopilot, { dryRun, turn: null, whySkipped: null });
    if (running.dryRun === dryRun) return running;
    throw new RefusedError('Another session is under way. Wait for it to end, or cancel it.');
  });
}
