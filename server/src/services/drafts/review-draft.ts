import type { Draft } from '../../db/generated/prisma/client.ts';
import { obstaclesOf } from '../../domain/drafts/obstacles.ts';
import { MOST_IN_BATCH, typedLink, typedText } from '../../domain/drafts/review.ts';
import { ExpectedError, InvalidInputError, RefusedError } from '../../domain/failures/refusals.ts';
import { changeDraft } from './draft-changes.ts';
import { readTerms } from './grounds.ts';
import { findDraft, withLockedDraft, type Review, type ReviewNeeds } from './locked-draft.ts';

/** A refusal names this many obstacles. `Draft.obstacles` has them all. */
const MOST_NAMED = 3;

type BoundReview = Review & { revision: number };

export function approveDraft(needs: ReviewNeeds, review: BoundReview): Promise<Draft> {
  return withLockedDraft(needs, review, async (transaction, draft) => {
    const obstacles = obstaclesOf(draft.content, await readTerms(transaction, draft));
    if (obstacles.length > 0) {
      const named = obstacles.slice(0, MOST_NAMED).map(({ message }) => message);
      const more =
        obstacles.length > MOST_NAMED ? [`And ${obstacles.length - MOST_NAMED} more.`] : [];
      throw new RefusedError(['The draft cannot be approved.', ...named, ...more].join(' '));
    }
    if (draft.status === 'APPROVED') return draft;
    const data = { status: 'APPROVED', approvedAt: new Date(), staleReason: null } as const;
    return changeDraft(transaction, draft, data, { kind: 'APPROVED', actorId: review.actorId });
  });
}

export async function declineDraft(
  needs: ReviewNeeds,
  { reason, ...review }: Review & { reason?: string | null },
): Promise<Draft> {
  const note = reason?.trim() ? typedText('reason', reason) : null;
  const deed = { kind: 'DECLINED', actorId: review.actorId, note } as const;
  return withLockedDraft(needs, review, async (transaction, draft) =>
    draft.status === 'DECLINED'
      ? draft
      : changeDraft(transaction, draft, { status: 'DECLINED', approvedAt: null }, deed),
  );
}

export function reopenDraft(needs: ReviewNeeds, review: Review): Promise<Draft> {
  const deed = { kind: 'REOPENED', actorId: review.actorId } as const;
  return withLockedDraft(needs, review, async (transaction, draft) =>
    draft.status === 'PENDING'
      ? draft
      : changeDraft(transaction, draft, { status: 'PENDING', approvedAt: null }, deed),
  );
}

/** Marking the same revision again only adds or corrects its link. */
export async function markPosted(
  needs: ReviewNeeds,
  { url, ...review }: BoundReview & { url?: string | null },
): Promise<Draft> {
  const link = typedLink(url);
  return withLockedDraft(needs, review, async (transaction, draft) => {
    if (draft.status !== 'APPROVED')
      throw new RefusedError('Only an approved draft can be marked as posted.');
    const where = { draftId: draft.id, kind: 'POSTED', revision: draft.revision } as const;
    const isRepeat = (await transaction.draftAction.count({ where })) > 0;
    if (isRepeat && (link ?? draft.postedUrl) === draft.postedUrl) return draft;
    const data = { postedUrl: link, postedAt: isRepeat ? draft.postedAt : new Date() };
    const deed = { kind: 'POSTED', actorId: review.actorId, note: link } as const;
    return changeDraft(transaction, draft, data, deed);
  });
}

export interface Outcome {
  /** As it is afterwards; null when there is none. */
  draft: Draft | null;
  /** Null when it was done. */
  refusal: string | null;
}

/** Each draft has its own transaction, so one that is refused holds up no other. */
export async function reviewEach<One extends BoundReview>(
  needs: ReviewNeeds,
  reviews: readonly One[],
  act: (needs: ReviewNeeds, review: One) => Promise<Draft>,
): Promise<(One & Outcome)[]> {
  if (reviews.length > MOST_IN_BATCH)
    throw new InvalidInputError(`At most ${MOST_IN_BATCH} drafts can be reviewed at once.`);
  const outcomes: (One & Outcome)[] = [];
  for (const review of reviews) {
    try {
      outcomes.push({ ...review, draft: await act(needs, review), refusal: null });
    } catch (error) {
      if (!(error instanceof ExpectedError)) throw error;
      outcomes.push({
        ...review,
        draft: await findDraft(needs, review.id),
        refusal: error.message,
      });
    }
  }
  return outcomes;
}
