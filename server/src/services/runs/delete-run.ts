import { forget } from '../../db/memories/forget.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';

const ERASED = {
  symbol: null,
  promptHash: '',
  systemPrompt: '',
  userPrompt: '',
  reply: '',
  output: null,
};

/**
 * With its decisions, chats, coaching, memories, events and the replies that it put in the cache. Shared moves and drafts stay, and so does what
 * its calls cost, so that deleting a run frees no budget.
 */
export async function deleteRun(
  { prisma, incognito, memories }: Pick<Desk, 'prisma' | 'incognito' | 'memories'>,
  ownerId: string,
  id: string,
): Promise<void> {
  if (await incognito.drop(id)) return;
  await prisma.$transaction(async (transaction) => {
    const run = await transaction.run.findFirst({
      where: { id, ownerId },
      include: { decisions: { select: { id: true } } },
    });
    if (!run) throw new NotFoundError('You have no run with that id.');
    if (run.finishedAt === null)
      throw new RefusedError('That run is still at work. Cancel it first.');
    if ((await transaction.order.count({ where: { decision: { runId: id } } })) > 0)
      throw new RefusedError('An order was placed on that run, which stays as its evidence.');
    await transaction.$executeRaw`
      DELETE FROM "CachedReply" WHERE "promptHash" IN (SELECT "promptHash" FROM "ModelCall" WHERE "runId" = ${id} AND source = 'MODEL')`;
    await transaction.modelCall.updateMany({ where: { runId: id }, data: ERASED });
    // The streams stay, closed and empty, so that a subscriber who is behind comes to an end.
    await transaction.event.deleteMany({
      where: { streamId: { in: [id, ...run.decisions.map((decision) => decision.id)] } },
    });
    await forget(transaction, { ownerId, runId: id });
    await transaction.run.deleteMany({ where: { id } });
  });
  await memories.catchUp();
}
