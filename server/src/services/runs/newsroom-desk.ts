import type { NewsroomDesk } from '../../agents/moves/newsroom-desk.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { readStoredMove } from '../../db/moves/move-rows.ts';
import { PLATFORMS } from '../../domain/drafts/draft.ts';
import type { Desk } from '../desk.ts';

type Needs = Pick<Desk, 'prisma' | 'clock'>;

const NO_PERSONAS = 'No drafts, since no persona is chosen for scans.';
const NOTHING_NEW = 'No new drafts, since nothing about the move has changed.';

/** Those with a draft that is missing, or stale and not a person's own wording. */
async function personasBehind(prisma: PrismaClient, moveId: string, keys: readonly string[]) {
  const settled = await prisma.draft.findMany({
    where: {
      moveId,
      OR: [
        { staleReason: null },
        { actions: { some: { kind: { in: ['EDITED', 'REPROMPTED', 'RESTORED'] } } } },
      ],
    },
    select: { personaKey: true },
  });
  return keys.filter(
    (key) => settled.filter(({ personaKey }) => personaKey === key).length < PLATFORMS.length,
  );
}

/** `caughtUp` resolves when the run's writes, which follow behind its graph, are committed. */
export function newsroomDesk(
  needs: Needs,
  runId: string,
  caughtUp: () => Promise<void>,
): NewsroomDesk {
  const { prisma } = needs;
  async function readMoveId(): Promise<string> {
    await caughtUp();
    const { moveId } = await prisma.run.findUniqueOrThrow({ where: { id: runId } });
    if (moveId === null) throw new Error(`The run ${runId} has not measured its move`);
    return moveId;
  }

  return {
    readMove: async () => readStoredMove(prisma, await readMoveId()),
    async commission(asked, nothingNew) {
      if (asked.length === 0) return { note: NO_PERSONAS };
      const moveId = await readMoveId();
      const personaKeys = nothingNew ? await personasBehind(prisma, moveId, asked) : [...asked];
      if (personaKeys.length === 0) return { note: NOTHING_NEW };
      return { personaKeys };
    },
  };
}
