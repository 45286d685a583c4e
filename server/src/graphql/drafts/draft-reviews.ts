import { LONGEST } from '../../domain/drafts/review.ts';
import {
  approveDraft,
  declineDraft,
  markPosted,
  reopenDraft,
} from '../../services/drafts/review-draft.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import {
  DRAFT_ID,
  DraftResult,
  OPTIONAL_REVISION,
  READ_REVISION,
  reviewOf,
} from './draft-result.ts';

const ApproveInput = builder.inputType('DraftApproveInput', {
  description: 'The text to approve.',
  fields: (t) => ({ id: t.id(DRAFT_ID), revision: t.int(READ_REVISION) }),
});

const DeclineInput = builder.inputType('DraftDeclineInput', {
  description: 'The draft to set aside.',
  fields: (t) => ({
    id: t.id(DRAFT_ID),
    revision: t.int(OPTIONAL_REVISION),
    reason: t.string({
      description: `For its history: at most ${LONGEST.reason} characters. Default: none.`,
    }),
  }),
});

const ReopenInput = builder.inputType('DraftReopenInput', {
  description: 'The draft to review again.',
  fields: (t) => ({ id: t.id(DRAFT_ID), revision: t.int(OPTIONAL_REVISION) }),
});

const PostedInput = builder.inputType('DraftMarkPostedInput', {
  description: 'The text that was posted.',
  fields: (t) => ({
    id: t.id(DRAFT_ID),
    revision: t.int(READ_REVISION),
    url: t.string({
      description: "The post's http or https address, which is never fetched. Default: none.",
    }),
  }),
});

builder.mutationFields((t) => ({
  draftApprove: t.field({
    type: DraftResult,
    description:
      'Clears one revision for posting. Refused when it is not the latest, or has any of `Draft.obstacles`.',
    args: { input: t.arg({ type: ApproveInput, required: true, description: 'Which text.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => approveDraft(desk, reviewOf(input, viewer))),
  }),
  draftDecline: t.field({
    type: DraftResult,
    description: 'Sets a draft aside. No run rewrites it.',
    args: { input: t.arg({ type: DeclineInput, required: true, description: 'Which draft.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => declineDraft(desk, reviewOf(input, viewer))),
  }),
  draftReopen: t.field({
    type: DraftResult,
    description: 'Returns an approved or declined draft to pending.',
    args: { input: t.arg({ type: ReopenInput, required: true, description: 'Which draft.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => reopenDraft(desk, reviewOf(input, viewer))),
  }),
  draftMarkPosted: t.field({
    type: DraftResult,
    description: 'Records that an approved draft was posted. Candor posts nothing itself.',
    args: {
      input: t.arg({ type: PostedInput, required: true, description: 'Which text, and where.' }),
    },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => markPosted(desk, reviewOf(input, viewer))),
  }),
}));
