import { marketTimeAt, type ClockMark } from '../../domain/practice/practice-time.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Transaction } from '../database.ts';
import type { Practice, PrismaClient } from '../generated/prisma/client.ts';
import { underLock } from '../locks.ts';

/** Its payload is a `PracticeMark` as JSON, so that other processes follow without a query. */
export const PRACTICE_CHANNEL = 'candor_practice';

/** One lock for all practices, since a start chooses among them. */
const LOCK = 'practice';

export interface PracticeMark extends ClockMark {
  id: string;
}

/** Gives the next position from the present one. */
type NextPosition = (position: Instant, realNow: Instant) => Instant;

function markOf({ id, position, markedAt }: Practice): PracticeMark {
  return { id, position: position.getTime(), markedAt: markedAt.getTime() };
}

async function saveMove(transaction: Transaction, row: Practice, move: NextPosition) {
  const realNow = Date.now();
  const position = move(marketTimeAt(markOf(row), realNow), realNow);
  const mark = markOf(
    await transaction.practice.update({
      where: { id: row.id },
      data: {
        startedFrom: row.startedFrom,
        position: new Date(position),
        markedAt: new Date(realNow),
      },
    }),
  );
  await transaction.$executeRaw`SELECT pg_notify(${PRACTICE_CHANNEL}, ${JSON.stringify(mark)})`;
  return mark;
}

/** Resumes the practice of this start, or moves the latest one on to it, or else begins a new one. */
export function enterPractice(prisma: PrismaClient, start: Instant): Promise<PracticeMark> {
  const startedFrom = new Date(start);
  return underLock(prisma, LOCK, async (transaction) => {
    const same = await transaction.practice.findFirst({ where: { startedFrom } });
    if (same) return saveMove(transaction, same, (position) => position);
    const latest = await transaction.practice.findFirst({ orderBy: { markedAt: 'desc' } });
    if (latest && latest.position <= startedFrom)
      return saveMove(transaction, { ...latest, startedFrom }, (now) => Math.max(now, start));
    const data = { startedFrom, position: startedFrom, markedAt: new Date() };
    return markOf(await transaction.practice.create({ data }));
  });
}

export function movePractice(
  prisma: PrismaClient,
  id: string,
  move: NextPosition,
): Promise<PracticeMark> {
  return underLock(prisma, LOCK, async (transaction) =>
    saveMove(transaction, await transaction.practice.findUniqueOrThrow({ where: { id } }), move),
  );
}
