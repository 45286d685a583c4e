import { findCause } from '../../agents/moves/find-cause.ts';
import { measureMove } from '../../agents/moves/measure-move.ts';
import { dayFrom } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Move, PrismaClient } from '../../db/generated/prisma/client.ts';
import { readStoredMove } from '../../db/moves/move-rows.ts';
import { readNewsroom } from '../../db/newsroom/newsroom-row.ts';
import { addsNothing } from '../../domain/newsroom/adds-nothing.ts';
import { FIELDS } from '../../settings/fields.ts';
import { enqueueCoachingRun, enqueueNewsroomRun, type ScanRunNeeds } from '../runs/scan-runs.ts';
import { claimDrafts } from './claim-drafts.ts';
import type { MeasureNeeds } from './scan-symbol.ts';

export type ExplainNeeds = MeasureNeeds & ScanRunNeeds;

/** A cancel waits for this, so it misses no run. */
function whileRunning(
  prisma: PrismaClient,
  scanId: string,
  work: (transaction: Transaction) => Promise<unknown>,
): Promise<void> {
  return prisma.$transaction(async (transaction) => {
    const running =
      await transaction.$executeRaw`SELECT 1 FROM "Scan" WHERE id = ${scanId} AND status = 'RUNNING' FOR NO KEY UPDATE`;
    if (running > 0) await work(transaction);
  });
}

/** It asks the news source, and no model. */
async function lacksExplanation(needs: ExplainNeeds, moveId: string): Promise<boolean> {
  const stored = await readStoredMove(needs.prisma, moveId);
  if (!stored?.attribution?.explanation) return true;
  const { move, attribution } = stored;
  const request = { symbol: move.instrument.symbol, date: move.statistics.date };
  const detector = needs.settings.get(FIELDS.detector);
  const measurement = await measureMove(request, { ...needs, detector });
  const found = await findCause({ ...measurement, move }, needs);
  return !addsNothing(found.attribution, attribution);
}

/** It has none and may have some, or one has gone stale since the newsroom last wrote. */
async function lacksDrafts(needs: ExplainNeeds, moveId: string): Promise<boolean> {
  const { prisma } = needs;
  if ((await prisma.draft.count({ where: { moveId } })) === 0)
    return (await claimDrafts(needs, moveId)) === null;
  const last = await prisma.run.findFirst({
    where: { moveId, purpose: 'NEWSROOM', status: 'COMPLETED' },
    orderBy: { id: 'desc' },
  });
  const outdated = await prisma.draftAction.count({
    where: {
      kind: 'OUTDATED',
      draft: { moveId, staleReason: { not: null } },
      createdAt: { gt: last?.finishedAt ?? new Date(0) },
    },
  });
  return outdated > 0;
}

/** Starts the newsroom's run on a move, unless that would change nothing. Once for each scan. */
export async function explainFinding(
  needs: ExplainNeeds,
  scanId: string,
  move: Move,
): Promise<void> {
  const { prisma } = needs;
  const { id: moveId, symbol } = move;
  const own = { scanId, moveId, purpose: 'NEWSROOM' } as const;
  if ((await prisma.run.count({ where: own })) > 0) return;
  const { personaKeys } = await readNewsroom(prisma);
  const isDue =
    (await lacksExplanation(needs, moveId)) ||
    (personaKeys.length > 0 && (await lacksDrafts(needs, moveId)));
  if (!isDue) return;
  await whileRunning(prisma, scanId, async (transaction) => {
    if ((await transaction.run.count({ where: own })) > 0) return;
    const finding = { scanId, moveId, symbol, date: dayFrom(move.date), personaKeys };
    await enqueueNewsroomRun(needs, transaction, finding);
  });
}

/** Once for each revision of the move. A trader's own run on it counts. */
export function coachFollower(
  needs: ExplainNeeds,
  scanId: string,
  move: Move,
  ownerId: string,
): Promise<void> {
  const { id: moveId, symbol, revisedAt } = move;
  return whileRunning(needs.prisma, scanId, async (transaction) => {
    const coached = { coachings: { some: { createdAt: { gte: revisedAt ?? new Date(0) } } } };
    const where = { ownerId, moveId, OR: [{ scanId }, coached] };
    if ((await transaction.run.count({ where })) > 0) return;
    const finding = { scanId, ownerId, moveId, symbol, date: dayFrom(move.date) };
    await enqueueCoachingRun(needs, transaction, finding);
  });
}
