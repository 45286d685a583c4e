import { z } from 'zod';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import type { Notifications } from '../../db/notifications.ts';
import {
  enterPractice,
  movePractice,
  PRACTICE_CHANNEL,
  type PracticeMark,
} from '../../db/practice/practice-rows.ts';
import {
  marketTimeAt,
  MAX_RUN_ON_MS,
  moveFrom,
  type ClockMove,
} from '../../domain/practice/practice-time.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { Logger } from '../../ports/logger.ts';

/** One journey through the past under `CANDOR_NOW`. */
export interface Practice {
  id: string;
  /** Moves the clock and nothing else: `advanceClock` also runs what falls due. */
  advance(move: ClockMove): Promise<void>;
}

/** Two beats can be missed before market time has to wait for the database. */
const HEARTBEAT_MS = MAX_RUN_ON_MS / 3;

const markSchema = z.object({ id: z.string(), position: z.number(), markedAt: z.number() });

export async function openPracticeClock(
  {
    prisma,
    notifications,
    logger,
  }: { prisma: PrismaClient; notifications: Notifications; logger: Logger },
  start: Instant,
): Promise<{ practice: Practice; clock: Clock; close(): Promise<void> }> {
  let mark = await enterPractice(prisma, start);
  const { id } = mark;
  // The computer's own clock can be set back.
  let shown = mark.position;
  const now = () => (shown = Math.max(shown, marketTimeAt(mark, Date.now())));

  /** Replies and notifications come in any order, and a position never falls. */
  function follow(next: PracticeMark): void {
    if (next.id === id && next.position >= mark.position) mark = next;
  }

  let beating: Promise<void> | undefined;
  function beat(): Promise<void> {
    beating ??= movePractice(prisma, id, (position) => Math.max(position, shown))
      .then(follow, (err: unknown) => logger.warn({ err }, 'Cannot store the practice clock yet'))
      .finally(() => (beating = undefined));
    return beating;
  }

  const stopListening = await notifications.listen(PRACTICE_CHANNEL, {
    onNotification: (payload) => follow(markSchema.parse(JSON.parse(payload))),
    onReconnect: () => void beat(),
  });
  await beat(); // Another process may have moved it before this one listened.
  const heartbeat = setInterval(() => void beat(), HEARTBEAT_MS).unref();

  return {
    clock: { now },
    practice: {
      id,
      async advance(move) {
        follow(await movePractice(prisma, id, (from, realNow) => moveFrom(from, move, realNow)));
      },
    },
    async close() {
      clearInterval(heartbeat);
      stopListening();
      await beating;
    },
  };
}
