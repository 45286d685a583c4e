import type { Transaction } from '../../db/database.ts';
import type { Draft } from '../../db/generated/prisma/client.ts';
import { withLabel } from '../../domain/drafts/post.ts';
import { MOST_REVISIONS, typedText } from '../../domain/drafts/review.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Engine } from '../../domain/runs/run.ts';
import { reviseDraft, type Deed, type SymbolDraft } from './draft-changes.ts';
import { readPersona } from './grounds.ts';
import { withLockedDraft, type Review, type ReviewNeeds } from './locked-draft.ts';

export function requireRoom({ revision }: SymbolDraft): void {
  if (revision >= MOST_REVISIONS)
    throw new RefusedError(
      `A draft keeps at most ${MOST_REVISIONS} revisions, and this one is full.`,
    );
}

/** Saves a person's text with its label. The text that it already has changes nothing. */
export async function saveText(
  transaction: Transaction,
  draft: SymbolDraft,
  text: { content: string; engine?: Engine },
  deed: Deed,
): Promise<Draft> {
  const { platform, symbol } = draft;
  const persona = await readPersona(transaction, draft);
  const content = withLabel(text.content, { platform, persona, symbol });
  if (content === draft.content) return draft;
  requireRoom(draft);
  return reviseDraft(transaction, draft, { ...text, content }, deed);
}

export async function editDraft(
  needs: ReviewNeeds,
  review: Review & { content: string },
): Promise<Draft> {
  const content = typedText('post', review.content);
  return withLockedDraft(needs, review, (transaction, draft) =>
    saveText(transaction, draft, { content }, { kind: 'EDITED', actorId: review.actorId }),
  );
}

/** An earlier text becomes the next revision, so the history loses nothing. */
export function restoreDraft(
  needs: ReviewNeeds,
  { toRevision, ...review }: Review & { toRevision: number },
): Promise<Draft> {
  return withLockedDraft(needs, review, async (transaction, draft) => {
    const where = { draftId: draft.id, revision: toRevision };
    const earlier = await transaction.draftRevision.findFirst({ where, select: { content: true } });
    if (!earlier) throw new NotFoundError(`The draft has no revision ${toRevision}.`);
    const note = `From revision ${toRevision}`;
    return saveText(transaction, draft, earlier, {
      kind: 'RESTORED',
      actorId: review.actorId,
      note,
    });
  });
}
