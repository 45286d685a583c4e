import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import type { DraftText } from '../../domain/drafts/draft.ts';
import type { Engine } from '../../domain/runs/run.ts';

/**
 * A move has one draft for each persona and platform. A new text becomes the next revision of a
 * pending one. Gives the drafts' ids, in the order of the texts.
 */
export async function saveDrafts(
  transaction: Transaction,
  move: { id: string; symbol: string },
  texts: readonly DraftText[],
  engine: Engine,
): Promise<string[]> {
  // Two runs on one move take turns.
  await transaction.$executeRaw`SELECT 1 FROM "Move" WHERE id = ${move.id} FOR NO KEY UPDATE`;
  const existing = await transaction.draft.findMany({ where: { moveId: move.id } });
  const ids: string[] = [];
  for (const { personaKey, platform, content } of texts) {
    const old = existing.find(
      (draft) => draft.personaKey === personaKey && draft.platform === platform,
    );
    if (old && (old.content === content || old.status !== 'PENDING')) {
      ids.push(old.id);
      continue;
    }
    const { id } = await (old
      ? transaction.draft.update({
          where: { id: old.id },
          data: { content, engine, revision: { increment: 1 } },
        })
      : transaction.draft.create({
          data: { moveId: move.id, personaKey, platform, content, engine },
        }));
    await appendEvent(transaction, {
      topic: 'DRAFT',
      subjectId: id,
      ownerId: null,
      symbols: [move.symbol],
    });
    ids.push(id);
  }
  return ids;
}
