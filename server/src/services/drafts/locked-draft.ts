import type { Transaction } from '../../db/database.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import { knownMoves } from '../moves/known-moves.ts';
import { lockMove, type SymbolDraft } from './draft-changes.ts';

export type ReviewNeeds = Pick<Desk, 'prisma' | 'clock' | 'practice'>;

/** Which draft, who acts on it, and the revision that they saw, if they say. */
export interface Review {
  id: string;
  actorId: string;
  revision?: number | null;
}

/** Null when there is none, or its move lies ahead of market time. */
export async function findDraft(needs: ReviewNeeds, id: string): Promise<SymbolDraft | null> {
  const draft = await needs.prisma.draft.findFirst({
    where: { id, move: knownMoves(needs) },
    include: { move: { select: { symbol: true } } },
  });
  if (!draft) return null;
  const { move, ...columns } = draft;
  return { ...columns, symbol: move.symbol };
}

export async function requireDraft(needs: ReviewNeeds, id: string): Promise<SymbolDraft> {
  const draft = await findDraft(needs, id);
  if (!draft) throw new NotFoundError('There is no such draft.');
  return draft;
}

export function requireRevision(draft: SymbolDraft, seen: Review['revision']): void {
  if ((seen ?? draft.revision) === draft.revision) return;
  throw new RefusedError(
    `The draft has changed: its latest revision is ${draft.revision}, not ${seen}. Read it again first.`,
  );
}

/** Does the work on the draft as it is once nothing else can change it or its move. */
export async function withLockedDraft<Result>(
  needs: ReviewNeeds,
  { id, revision }: Review,
  work: (transaction: Transaction, draft: SymbolDraft) => Promise<Result>,
): Promise<Result> {
  const { moveId, symbol } = await requireDraft(needs, id);
  return needs.prisma.$transaction(async (transaction) => {
    await lockMove(transaction, moveId);
    const draft = { ...(await transaction.draft.findUniqueOrThrow({ where: { id } })), symbol };
    requireRevision(draft, revision);
    return work(transaction, draft);
  });
}
