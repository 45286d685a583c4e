import type { NewsroomDesk } from '../../agents/moves/newsroom-desk.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { readStoredMove } from '../../db/moves/move-rows.ts';
import { PLATFORMS } from '../../domain/drafts/draft.ts';
import { findPersona, isActive, type Persona } from '../../domain/drafts/personas.ts';
import { CLAIMING_ACTIONS } from '../../domain/drafts/review.ts';
import type { MeasuredMove } from '../../domain/moves/move.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { Desk } from '../desk.ts';
import { readPersonas } from '../personas/read-personas.ts';
import { claimDrafts } from '../scans/claim-drafts.ts';

const NO_PERSONAS = 'No persona is chosen for scans.';
const NOTHING_NEW = 'Nothing about the move has changed.';

/** Those with a draft that is missing, or stale and not a person's own wording. */
async function personasBehind(prisma: PrismaClient, moveId: string, personas: Persona[]) {
  const settled = await prisma.draft.findMany({
    where: {
      moveId,
      OR: [{ staleReason: null }, { actions: { some: { kind: { in: [...CLAIMING_ACTIONS] } } } }],
    },
    select: { personaKey: true },
  });
  return personas.filter(
    ({ key }) => settled.filter(({ personaKey }) => personaKey === key).length < PLATFORMS.length,
  );
}

/** `caughtUp` resolves when the run's writes, which follow behind its graph, are committed. */
export function newsroomDesk(
  needs: Pick<Desk, 'prisma'>,
  { id, purpose, request }: Run,
  caughtUp: () => Promise<void>,
): NewsroomDesk {
  const { prisma } = needs;
  const asked = request.kind === 'EXPLAIN' ? request.personaKeys : [];

  async function readMoveId(): Promise<string> {
    await caughtUp();
    const { moveId } = await prisma.run.findUniqueOrThrow({ where: { id } });
    if (moveId === null) throw new Error(`The run ${id} has not measured its move`);
    return moveId;
  }
  const readMove = async () => readStoredMove(prisma, await readMoveId());

  /** No company leads the market's story, so its writer need not wait for the database. */
  async function moversOf({ instrument }: MeasuredMove): Promise<MeasuredMove[]> {
    return instrument.type === 'EQUITY' ? [] : ((await readMove())?.movers ?? []);
  }

  /** One that was archived while the run waited costs only its own drafts. */
  async function readChosen(): Promise<Persona[]> {
    const active = (await readPersonas(prisma)).filter(isActive);
    return asked.flatMap((key) => findPersona(key, active) ?? []);
  }

  async function forScan(chosen: Persona[], nothingNew: boolean): Promise<Persona[] | string> {
    if (chosen.length === 0) return NO_PERSONAS;
    const moveId = await readMoveId();
    const personas = nothingNew ? await personasBehind(prisma, moveId, chosen) : chosen;
    if (personas.length === 0) return NOTHING_NEW;
    return (await claimDrafts(needs, moveId)) ?? personas;
  }

  return {
    readMove,
    async commission(move, nothingNew) {
      const chosen = await readChosen();
      const personas = purpose === 'NEWSROOM' ? await forScan(chosen, nothingNew) : chosen;
      if (typeof personas === 'string') return { note: personas };
      return { personas, movers: await moversOf(move) };
    },
  };
}
