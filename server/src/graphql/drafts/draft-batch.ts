import { MOST_IN_BATCH } from '../../domain/drafts/review.ts';
import {
  approveDraft,
  declineDraft,
  reviewEach,
  type Outcome,
} from '../../services/drafts/review-draft.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { DRAFT_ID, READ_REVISION, reviewOf } from './draft-result.ts';
import { DraftType } from './draft.ts';

type NamedOutcome = Outcome & { givenId: string };

const ItemInput = builder.inputType('DraftRevisionInput', {
  description: 'One draft, as it was read.',
  fields: (t) => ({ id: t.id(DRAFT_ID), revision: t.int(READ_REVISION) }),
});

const Input = builder.inputType('DraftBatchInput', {
  description: 'Drafts to review together.',
  fields: (t) => ({
    drafts: t.field({
      type: [ItemInput],
      required: true,
      description: `At most ${MOST_IN_BATCH}.`,
    }),
  }),
});

const OutcomeType = builder.objectRef<NamedOutcome>('DraftOutcome').implement({
  description: 'What became of one draft in a batch.',
  fields: (t) => ({
    id: t.exposeID('givenId', { description: "The draft's id, as it was given." }),
    draft: t.expose('draft', {
      type: DraftType,
      nullable: true,
      description: 'As it now is. Null when there is no such draft.',
    }),
    refusal: t.exposeString('refusal', {
      nullable: true,
      description: 'Why it was left as it was. Null when it was done.',
    }),
  }),
});

const BatchType = builder.objectRef<{ outcomes: NamedOutcome[] }>('DraftBatch').implement({
  description: 'Drafts that were reviewed one by one, so that a refusal held up no other.',
  fields: (t) => ({
    outcomes: t.expose('outcomes', { type: [OutcomeType], description: 'In the order given.' }),
  }),
});

const Result = resultUnion(
  'DraftBatchResult',
  BatchType,
  'A result for each draft, or why none was tried.',
);

builder.mutationFields((t) => {
  const batchOf = (act: typeof approveDraft, description: string) =>
    t.field({
      type: Result,
      description,
      args: { input: t.arg({ type: Input, required: true, description: 'Which drafts.' }) },
      resolve(_root, { input }, { desk, viewer }) {
        const reviews = input.drafts.map((one) => ({ ...reviewOf(one, viewer), givenId: one.id }));
        return orRefusal(async () => ({ outcomes: await reviewEach(desk, reviews, act) }));
      },
    });
  return {
    draftsApprove: batchOf(approveDraft, 'Does `draftApprove` for each draft.'),
    draftsDecline: batchOf(declineDraft, 'Does `draftDecline` for each draft.'),
  };
});
