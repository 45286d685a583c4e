import type { Transaction } from '../../db/database.ts';
import type { Persona } from '../../domain/drafts/personas.ts';
import { withLabel, withoutLabel } from '../../domain/drafts/post.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { reviseDraft } from '../drafts/draft-changes.ts';

/**
 * A persona that becomes a parody takes its drafts with it, and they are reviewed again. The other
 * way is refused, since drafts that imitate someone must go on saying so.
 */
export async function relabelDrafts(
  transaction: Transaction,
  before: Persona,
  after: Persona,
  actorId: string,
): Promise<void> {
  const personaKey = after.key;
  if (before.parodyOf !== null) {
    if ((await transaction.draft.count({ where: { personaKey } })) === 0) return;
    throw new RefusedError(
      `${before.name} has drafts as a parody of ${before.parodyOf}, so that label stays. Make a new persona instead.`,
    );
  }
  await transaction.$executeRaw`
    SELECT 1 FROM "Move" WHERE id IN (SELECT "moveId" FROM "Draft" WHERE "personaKey" = ${personaKey})
    ORDER BY id FOR NO KEY UPDATE`;
  // A declined draft stays declined, and cannot be approved until it has the label.
  const drafts = await transaction.draft.findMany({
    where: { personaKey, status: { not: 'DECLINED' } },
    include: { move: { select: { symbol: true } } },
  });
  const note = `The persona became a parody of ${after.parodyOf}, so the label was added.`;
  for (const { move, ...draft } of drafts) {
    const { symbol } = move;
    const words = withoutLabel(draft.content, { persona: before, symbol });
    const content = withLabel(words, { platform: draft.platform, persona: after, symbol });
    const text = { content, staleReason: draft.staleReason };
    await reviseDraft(transaction, { ...draft, symbol }, text, { kind: 'EDITED', actorId, note });
  }
}
