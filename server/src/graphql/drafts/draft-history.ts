import type { DraftAction, DraftRevision, Prisma, User } from '../../db/generated/prisma/client.ts';
import type { DraftActionKind } from '../../domain/drafts/review.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { describedEnum } from '../enums.ts';
import { UserType } from '../users/user.ts';
import { DraftType } from './draft.ts';

const KindEnum = describedEnum<DraftActionKind>('DraftActionKind', 'What was done to a draft.', {
  WRITTEN: 'A run wrote a revision.',
  EDITED: 'A person wrote a revision.',
  REPROMPTED: "A model wrote a revision to a person's instructions.",
  RESTORED: 'An earlier text became the next revision.',
  APPROVED: 'The revision was cleared for posting.',
  DECLINED: 'It was set aside.',
  REOPENED: 'An approval or a decline was taken back.',
  OUTDATED: 'Its move was revised, or a fact that it relied on was withdrawn.',
  POSTED: 'A person said that they had posted the revision.',
});

const RevisionType = builder.objectRef<DraftRevision>('DraftRevision').implement({
  description: 'One text that a draft has had.',
  fields: (t) => ({
    revision: t.exposeInt('revision', { description: 'Its number, from 1.' }),
    content: t.exposeString('content', { description: 'The whole text, labels included.' }),
    createdAt: t.expose('createdAt', {
      type: 'DateTime',
      description: 'When it was written, in real time.',
    }),
  }),
});

const ActionType = builder
  .objectRef<DraftAction & { actor: User | null }>('DraftAction')
  .implement({
    description: 'Who did what to a draft.',
    fields: (t) => ({
      kind: t.expose('kind', { type: KindEnum, description: 'What was done.' }),
      revision: t.exposeInt('revision', { description: 'The revision that it made, or acted on.' }),
      actor: t.expose('actor', {
        type: UserType,
        nullable: true,
        description: 'Null for what Candor did itself.',
      }),
      note: t.exposeString('note', {
        nullable: true,
        description:
          "A reprompt's instructions, a reason, or the link to a post. Null when there is none.",
      }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When, in real time.' }),
    }),
  });

/** Prisma folds the `findUnique` calls of one tick into one, with the relation that follows. */
const rowOf = ({ desk }: Context, id: string) => desk.prisma.draft.findUnique({ where: { id } });

const LAST_POSTING = {
  where: { kind: 'POSTED' },
  orderBy: { revision: 'desc' },
  take: 1,
} satisfies Prisma.Draft$actionsArgs;

builder.objectFields(DraftType, (t) => ({
  staleReason: t.exposeString('staleReason', {
    nullable: true,
    description:
      'Why this revision no longer fits its move. Null while it does, and once it is edited or approved.',
  }),
  approvedAt: t.expose('approvedAt', {
    type: 'DateTime',
    nullable: true,
    description: 'In real time. Null unless it is approved.',
  }),
  postedAt: t.expose('postedAt', {
    type: 'DateTime',
    nullable: true,
    description:
      'When it was last marked as posted, in real time. It outlasts an edit. Null if never.',
  }),
  postedUrl: t.exposeString('postedUrl', {
    nullable: true,
    description: 'Where it was posted. Null when no link was given.',
  }),
  postedRevision: t.int({
    nullable: true,
    description: 'The revision that was posted. Null with `postedAt`.',
    resolve: async ({ id, postedAt }, _args, context) =>
      postedAt && (await rowOf(context, id).actions(LAST_POSTING))?.[0]?.revision,
  }),
  revisions: t.field({
    type: [RevisionType],
    description: 'Every text that it has had, the present one first.',
    resolve: async ({ id }, _args, context) =>
      (await rowOf(context, id).revisions({ orderBy: { revision: 'desc' } })) ?? [],
  }),
  actions: t.field({
    type: [ActionType],
    description: 'All that was done to it, newest first.',
    resolve: async ({ id }, _args, context) =>
      (await rowOf(context, id).actions({ orderBy: { id: 'desc' }, include: { actor: true } })) ??
      [],
  }),
}));
