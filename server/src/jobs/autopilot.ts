import { AUTOPILOT_CHANNEL } from '../db/autopilot/session-rows.ts';
import type { AutopilotSession } from '../db/generated/prisma/client.ts';
import { PRACTICE_CHANNEL } from '../db/practice/practice-rows.ts';
import { SECOND_MS } from '../domain/time/instant.ts';
import type { AutopilotDesk } from '../services/autopilot/autopilot-desk.ts';
import {
  claimSessions,
  endOverdueSessions,
  holdFor,
  LEASE_MS,
} from '../services/autopilot/claims.ts';
import { conductSession } from '../services/autopilot/conduct-session.ts';
import { takeAutopilotTurns } from '../services/autopilot/schedule.ts';

/** Nothing announces a turn, a deadline or a process that has died. */
const LOOK_EVERY_MS = 5 * SECOND_MS;
const RENEW_EVERY_MS = LEASE_MS / 4;

async function conductHeld(desk: AutopilotDesk, session: AutopilotSession, hold: AbortController) {
  const complain = (err: unknown) =>
    desk.logger.error({ err }, `The autopilot session ${session.id} was interrupted`);
  const renew = async () => (await holdFor(desk, session, LEASE_MS)) || hold.abort();
  let renewing: Promise<unknown> = Promise.resolve();
  const timer = setInterval(() => {
    renewing = renew().catch(complain);
  }, RENEW_EVERY_MS);
  await conductSession(desk, session, hold.signal).catch(
    (err: unknown) => hold.signal.aborted || complain(err),
  );
  clearInterval(timer);
  await renewing;
  if (hold.signal.aborted) await holdFor(desk, session, 0).catch(complain);
}

/** Keeps the schedule and conducts sessions, none before `reconciled`. Each process may. */
export async function startAutopilot(
  desk: AutopilotDesk,
  reconciled: Promise<void>,
): Promise<{ stop: () => Promise<void> }> {
  const working = new Map<AbortController, Promise<unknown>>();
  const state = { ready: false, stopped: false, queued: false };
  let looking = Promise.resolve();

  async function look(): Promise<void> {
    state.queued = false;
    if (state.stopped) return;
    await endOverdueSessions(desk);
    await takeAutopilotTurns(desk);
    for (const session of state.ready ? await claimSessions(desk) : []) {
      const hold = new AbortController();
      working.set(
        hold,
        conductHeld(desk, session, hold).finally(() => working.delete(hold)),
      );
    }
  }

  function wake(): void {
    if (state.queued) return;
    state.queued = true;
    looking = looking
      .then(look)
      .catch((err: unknown) => desk.logger.warn({ err }, 'Cannot look at the autopilot'));
  }

  for (const channel of [AUTOPILOT_CHANNEL, PRACTICE_CHANNEL])
    await desk.notifications.listen(channel, { onNotification: wake });
  const timer = setInterval(wake, LOOK_EVERY_MS);
  void reconciled.finally(() => {
    state.ready = true;
    wake();
  });
  return {
    /** A session that is under way goes on at the next start. */
    async stop() {
      state.stopped = true;
      clearInterval(timer);
      await looking;
      for (const hold of working.keys()) hold.abort();
      await Promise.all(working.values());
    },
  };
}
