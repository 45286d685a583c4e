import { LONGEST } from '../../domain/drafts/review.ts';
import { editDraft, restoreDraft } from '../../services/drafts/edit-draft.ts';
import { repromptDraft } from '../../services/drafts/reprompt-draft.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { DRAFT_ID, DraftResult, OPTIONAL_REVISION, reviewOf } from './draft-result.ts';

const EditInput = builder.inputType('DraftEditInput', {
  description: 'A required label that the new text lacks is put back.',
  fields: (t) => ({
    id: t.id(DRAFT_ID),
    content: t.string({
      required: true,
      description: `The whole text: at most ${LONGEST.post} characters. One that cannot be approved is still saved.`,
    }),
    revision: t.int(OPTIONAL_REVISION),
  }),
});

const RepromptInput = builder.inputType('DraftRepromptInput', {
  description: 'How the model should rewrite a draft.',
  fields: (t) => ({
    id: t.id(DRAFT_ID),
    instructions: t.string({
      required: true,
      description: `At most ${LONGEST.instructions} characters. They can change the wording, and add no fact.`,
    }),
    revision: t.int(OPTIONAL_REVISION),
  }),
});

const RestoreInput = builder.inputType('DraftRestoreInput', {
  description: 'An earlier text to bring back.',
  fields: (t) => ({
    id: t.id(DRAFT_ID),
    toRevision: t.int({ required: true, description: 'The revision whose text it should have.' }),
    revision: t.int(OPTIONAL_REVISION),
  }),
});

builder.mutationFields((t) => ({
  draftEdit: t.field({
    type: DraftResult,
    description:
      'Saves a text as the next revision, which is pending. The text that it already has changes nothing.',
    args: { input: t.arg({ type: EditInput, required: true, description: 'The new text.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => editDraft(desk, reviewOf(input, viewer))),
  }),
  draftReprompt: t.field({
    type: DraftResult,
    description:
      'Has the model write the next revision, within the budgets. Refused under RULES, and when the draft changed while the model wrote.',
    args: {
      input: t.arg({ type: RepromptInput, required: true, description: 'The instructions.' }),
    },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => repromptDraft(desk, reviewOf(input, viewer))),
  }),
  draftRestore: t.field({
    type: DraftResult,
    description: 'Saves an earlier text as the next revision, which is pending.',
    args: { input: t.arg({ type: RestoreInput, required: true, description: 'Which text.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => restoreDraft(desk, reviewOf(input, viewer))),
  }),
}));
