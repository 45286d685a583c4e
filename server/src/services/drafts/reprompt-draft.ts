import { rewritePost } from '../../agents/drafts/rewrite-post.ts';
import type { Draft } from '../../db/generated/prisma/client.ts';
import { typedText } from '../../domain/drafts/review.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import { answering } from '../chat/answering.ts';
import type { Desk } from '../desk.ts';
import { requireRoom, saveText } from './edit-draft.ts';
import { readTerms } from './grounds.ts';
import {
  requireDraft,
  requireRevision,
  withLockedDraft,
  type Review,
  type ReviewNeeds,
} from './locked-draft.ts';

type Needs = ReviewNeeds & Pick<Desk, 'models' | 'settings' | 'notifications' | 'logger'>;

/** No lock is held while the model writes, so the draft is compared with what it was afterwards. */
export async function repromptDraft(
  needs: Needs,
  review: Review & { instructions: string },
): Promise<Draft> {
  const { id, actorId } = review;
  const instructions = typedText('instructions', review.instructions);
  const before = await requireDraft(needs, id);
  if (engineOf(needs.settings) === 'RULES')
    throw new RefusedError('Reprompting needs a model, and none is set. Edit the draft instead.');
  requireRevision(before, review.revision);
  requireRoom(before);
  const { attribution, ...terms } = await readTerms(needs.prisma, before);
  if (!attribution)
    throw new RefusedError(
      'The day is no longer an unusual one, so there is no move to write about.',
    );

  const asking = {
    ownerId: actorId,
    runId: null,
    symbol: before.symbol,
    channel: null,
    node: 'reprompt',
  };
  const { reply: content, engine } = await answering(needs, asking, (context) =>
    rewritePost({ ...terms, attribution, content: before.content, instructions }, context),
  );
  return withLockedDraft(needs, { id, actorId }, async (transaction, draft) => {
    if (draft.revision !== before.revision || draft.status !== before.status)
      throw new RefusedError('The draft changed while the model was writing. Read it again first.');
    if (content === draft.content)
      throw new RefusedError('The model gave the same text back. Try other instructions.');
    return saveText(
      transaction,
      draft,
      { content, engine },
      { kind: 'REPROMPTED', actorId, note: instructions },
    );
  });
}
