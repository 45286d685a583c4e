import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import type { Draft, Prisma } from '../../db/generated/prisma/client.ts';
import type { DraftActionKind } from '../../domain/drafts/review.ts';
import type { Engine } from '../../domain/runs/run.ts';

export interface Deed {
  kind: DraftActionKind;
  /** Null for Candor itself. */
  actorId: string | null;
  note?: string | null;
}

export type SymbolDraft = Draft & { symbol: string };

/**
 * Whatever changes a move, its added facts or its drafts holds this row, so a check made under it
 * still holds at the commit.
 */
export async function lockMove(transaction: Transaction, moveId: string): Promise<void> {
  await transaction.$executeRaw`SELECT 1 FROM "Move" WHERE id = ${moveId} FOR NO KEY UPDATE`;
}

export function announceDraft(
  transaction: Transaction,
  { id, symbol }: Pick<SymbolDraft, 'id' | 'symbol'>,
): Promise<void> {
  return appendEvent(transaction, {
    topic: 'DRAFT',
    subjectId: id,
    ownerId: null,
    symbols: [symbol],
  });
}

export async function recordDeed(
  transaction: Transaction,
  draft: SymbolDraft,
  deed: Deed,
): Promise<void> {
  await transaction.draftAction.createMany({
    data: { ...deed, draftId: draft.id, revision: draft.revision },
  });
  await announceDraft(transaction, draft);
}

/** Changes a draft whose move is locked, records who did so, and announces it. */
export async function changeDraft(
  transaction: Transaction,
  { id, symbol }: SymbolDraft,
  data: Prisma.DraftUpdateInput,
  deed: Deed,
): Promise<Draft> {
  const changed = await transaction.draft.update({ where: { id }, data });
  await recordDeed(transaction, { ...changed, symbol }, deed);
  return changed;
}

/** A new text is the next revision, and nobody has reviewed it. */
export async function reviseDraft(
  transaction: Transaction,
  draft: SymbolDraft,
  text: { content: string; engine?: Engine },
  deed: Deed,
): Promise<Draft> {
  const revision = draft.revision + 1;
  await transaction.draftRevision.createMany({
    data: { draftId: draft.id, revision, content: text.content },
  });
  const unreviewed = { status: 'PENDING', approvedAt: null, staleReason: null } as const;
  return changeDraft(transaction, draft, { ...unreviewed, ...text, revision }, deed);
}
