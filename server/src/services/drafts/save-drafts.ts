import type { Transaction } from '../../db/database.ts';
import type { DraftText } from '../../domain/drafts/draft.ts';
import { CLAIMING_ACTIONS } from '../../domain/drafts/review.ts';
import type { Engine } from '../../domain/runs/run.ts';
import { lockMove, recordDeed, reviseDraft } from './draft-changes.ts';

const WRITTEN = { kind: 'WRITTEN', actorId: null } as const;

/**
 * A move has one draft for each persona and platform. A new text becomes the next revision of a
 * pending one, unless a person has made that their own. Gives the ids, in the order of the texts.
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
      if (old.status === 'PENDING' && old.actions.length === 0 && old.content !== content)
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
