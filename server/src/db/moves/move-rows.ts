import type { MeasuredMove, MoveAttribution } from '../../domain/moves/move.ts';
import type { StoredMove } from '../../domain/moves/stored-move.ts';
import { namedMovers } from '../../domain/moves/story.ts';
import { dayFrom, instantFrom } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type { Prisma } from '../generated/prisma/client.ts';

export const MOVE_PARTS = {
  instrument: true,
  evidence: { orderBy: { rank: 'asc' } },
  movers: { include: { instrument: true } },
} satisfies Prisma.MoveInclude;

type MoveRow = Prisma.MoveGetPayload<{ include: typeof MOVE_PARTS }>;

function measuredMoveFrom(
  row: Prisma.MoveGetPayload<{ include: { instrument: true } }>,
): MeasuredMove {
  const { instrument, summary, source, stale } = row;
  const days = { date: dayFrom(row.date), gapSince: dayFrom(row.gapSince) };
  const statistics = { ...row, ...days, close: row.close.toNumber() };
  return { instrument, statistics, summary, source, stale, fetchedAt: row.fetchedAt.getTime() };
}

function attributionFrom(row: MoveRow): MoveAttribution | null {
  const { cause, explanation, strength, newsCovered, newsSource } = row;
  if (cause === null) return null;
  return {
    cause,
    explanation,
    strength,
    newsSource,
    newsCovered: newsCovered ?? false,
    earningsDate: dayFrom(row.earningsDate),
    evidence: row.evidence.map((item) => ({
      ...item,
      article: {
        ...item,
        source: item.source ?? undefined,
        publishedAt: instantFrom(item.publishedAt),
      },
    })),
  };
}

export function storedMoveFrom(row: MoveRow): StoredMove {
  const members = row.movers.map(measuredMoveFrom);
  return {
    id: row.id,
    move: measuredMoveFrom(row),
    attribution: attributionFrom(row),
    movers: namedMovers(members),
    members,
  };
}

/** Prisma folds the calls of one tick into one query. */
export async function readStoredMove(prisma: Transaction, id: string): Promise<StoredMove | null> {
  const row = await prisma.move.findUnique({ where: { id }, include: MOVE_PARTS });
  return row && storedMoveFrom(row);
}
