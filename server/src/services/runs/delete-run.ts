import { forget } from '../../db/memories/forget.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import { requireOwnRun } from './own-run.ts';

/** A deleted call keeps only its cost. */
export const ERASED = {
  symbol: null,
  promptHash: '',
  systemPrompt: '',
  userPrompt: '',
  reply: '',
  output: null,
};

/**
 * With its decisions, chats, coaching, memories, events and the replies that it put in the cache. Shared moves and drafts stay, and so does what
 * its model calls cost, so that deleting a run frees no budget, and its recorded calls, so that it improves no record.
 */
export async function deleteRun(
  { prisma, incognito, memories }: Pick<Desk, 'prisma' | 'incognito' | 'memories'>,
  ownerId: string,
  id: string,
): Promise<void> {
  if (incognito.findFor(ownerId, id) && (await incognito.drop(id))) return;
  await prisma.$transaction(async (transaction) => {
    const run = await requireOwnRun(transaction, ownerId, id, 'deleted');
    if (run.finishedAt === null)
      throw new RefusedError('That run is still at work. Cancel it first.');
    if ((await transaction.order.count({ where: { decision: { runId: id } } })) > 0)
      throw new RefusedError('An order was placed on that run, which stays as its evidence.');
    await transaction.$executeRaw`
      DELETE FROM "CachedReply" WHERE "promptHash" IN (SELECT "promptHash" FROM "ModelCall" WHERE "runId" = ${id} AND source = 'MODEL')`;
    await transaction.modelCall.updateMany({ where: { runId: id }, data: ERASED });
    const decisions = await transaction.decision.findMany({
      where: { runId: id },
      select: { id: true },
    });
    const alerts = await transaction.thesisAlert.findMany({
      where: { watch: { decision: { runId: id } } },
      select: { id: true },
    });
    // The streams stay, closed and empty, so that a subscriber who is behind comes to an end.
    await transaction.event.deleteMany({
      where: { streamId: { in: [id, ...[...decisions, ...alerts].map((subject) => subject.id)] } },
    });
    await forget(transaction, { ownerId, runId: id });
    await transaction.run.deleteMany({ where: { id } });
  });
  await memories.catchUp();
}
