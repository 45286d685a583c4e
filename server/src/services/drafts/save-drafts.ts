import type { Transaction } from '../../db/database.ts';
import type { Draft } from '../../db/generated/prisma/client.ts';
import type { DraftText } from '../../domain/drafts/draft.ts';
import { obstaclesOf } from '../../domain/drafts/obstacles.ts';
import { CLAIMING_ACTIONS } from '../../domain/drafts/review.ts';
import type { Engine } from '../../domain/runs/run.ts';
import { lockMove, recordDeed, reviseDraft } from './draft-changes.ts';
import { readTerms } from './grounds.ts';

const WRITTEN = { kind: 'WRITTEN', actorId: null } as const;

async function worsens(transaction: Transaction, old: Draft, content: string): Promise<boolean> {
  const terms = await readTerms(transaction, old);
  const isSound = (text: string) => obstaclesOf(text, terms).length === 0;
  return !isSound(content) && isSound(old.content);
}

/**
 * A move has one draft for each persona and platform. A new text becomes the next revision of a
 * pending one, unless a person has made that their own, or only the old text passes the checks.
 * Gives the ids, in the order of the texts.
 */
export async function saveDrafts(
  transaction: Transaction,
  { id: moveId, symbol }: { id: string; symbol: string },
  texts: readonly DraftText[],
  engine: Engine,
): Promise<string[]> {
  await lockMove(transaction, moveId);
  const existing = await transaction.draft.findMany({
    where: { moveId },
    include: { actions: { where: { kind: { in: [...CLAIMING_ACTIONS] } }, select: { id: true } } },
  });
  const ids: string[] = [];
  for (const { personaKey, platform, content } of texts) {
    const old = existing.find(
      (draft) => draft.personaKey === personaKey && draft.platform === platform,
    );
    if (old) {
      const isOpen = old.status === 'PENDING' && old.actions.length === 0;
      if (isOpen && old.content !== content && !(await worsens(transaction, old, content)))
        await reviseDraft(transaction, { ...old, symbol }, { content, engine }, WRITTEN);
      ids.push(old.id);
      continue;
    }
    const revisions = { create: { revision: 1, content } };
    const created = await transaction.draft.create({
      data: { moveId, personaKey, platform, content, engine, revisions },
    });
    await recordDeed(transaction, { ...created, symbol }, WRITTEN);
    ids.push(created.id);
  }
  return ids;
}
