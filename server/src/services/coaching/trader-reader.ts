import type { TraderReader } from '../../agents/coaching/coach-on-move.ts';
import { dayFrom } from '../../db/columns.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import {
  earlierCoaching,
  memoryKeyOf,
  NO_EARLIER_COACHING,
  WEEK_MS,
  type CoachingMemory,
} from '../../domain/coaching/earlier-coaching.ts';
import { stakesIn } from '../../domain/coaching/position.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { Memory } from '../../domain/memories/memory.ts';
import type { MeasuredMove } from '../../domain/moves/move.ts';
import { addDays, instantOf } from '../../domain/time/day.ts';
import type { Desk } from '../desk.ts';

type Needs = Pick<Desk, 'prisma' | 'records' | 'memories' | 'clock' | 'practice' | 'logger'>;

const MAX_MATCHES = 10;
const MAX_IN_A_WEEK = 500;

/** The paper account that was the trader's at the end of the move's day. */
async function paperAccountAt(
  needs: Needs,
  ownerId: string,
  { instrument: { symbol, timeZone }, statistics: { date } }: MeasuredMove,
) {
  const account = await needs.prisma.paperAccount.findFirst({
    where: {
      ...ownScopeOf(needs, ownerId),
      simulated: isSimulated(symbol),
      openedAt: { lt: new Date(instantOf(addDays(date, 1), '00:00', timeZone)) },
    },
    orderBy: { id: 'desc' },
  });
  return account?.id ?? null;
}

async function withSubjects({ prisma }: Needs, ownerId: string, memories: Memory[]) {
  const coachings = await prisma.coaching.findMany({
    where: { ownerId, runId: { in: memories.flatMap(({ runId }) => runId ?? []) } },
    select: { runId: true, warning: true, move: { select: { symbol: true, date: true } } },
  });
  return memories.flatMap((memory): CoachingMemory[] =>
    coachings
      .filter(({ runId }) => runId === memory.runId)
      .map(({ move, warning }) => ({
        ...memory,
        move: { symbol: move.symbol, date: dayFrom(move.date) },
        warned: warning !== null,
      })),
  );
}

async function recall(needs: Needs, ownerId: string, move: MeasuredMove, query: string) {
  const { prisma, memories, clock } = needs;
  const subject = { symbol: move.instrument.symbol, date: move.statistics.date };
  const past = { kind: 'COACHING', until: clock.now() } as const;
  const found = await memories.search(ownerId, query, { ...past, limit: MAX_MATCHES });
  const since = past.until - WEEK_MS;
  const week = await memories.recent(ownerId, { ...past, since, limit: MAX_IN_A_WEEK });
  const own = await prisma.memory.findFirst({
    where: { ownerId, key: { in: [memoryKeyOf(subject, true), memoryKeyOf(subject, false)] } },
    orderBy: { id: 'desc' },
    select: { id: true },
  });
  const coached = {
    matching: await withSubjects(needs, ownerId, found.memories),
    week: await withSubjects(needs, ownerId, week),
  };
  return earlierCoaching(subject, coached, own?.id ?? null);
}

export function traderReader(needs: Needs, ownerId: string): TraderReader {
  return {
    async read(move) {
      const record = await needs.records.readAsOf(ownerId, move.statistics.date);
      const accountId = await paperAccountAt(needs, ownerId, move);
      return { record, stakes: stakesIn(record, move.instrument.symbol, accountId) };
    },
    recall: (move, query) =>
      recall(needs, ownerId, move, query).catch((err: unknown) => {
        needs.logger.warn({ err }, 'Earlier coaching could not be searched');
        return NO_EARLIER_COACHING;
      }),
  };
}
