import type { Invitation } from '../../db/generated/prisma/client.ts';
import {
  createInvitation,
  INVITATION_DAYS,
  listInvitations,
  MAX_INVITATION_DAYS,
  revokeInvitation,
} from '../../services/accounts/invitations.ts';
import { RoleEnum } from '../access/access-enums.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { encodeGlobalID, keyOf } from '../global-id.ts';

const NOTE = 'Whom it is for. Only the owner sees it.';

const InvitationType = builder.objectRef<Invitation>('Invitation').implement({
  description: 'A link by which one person can make an account. The link itself is not stored.',
  fields: (t) => ({
    id: t.id({
      description: 'For `invitationRevoke`.',
      resolve: ({ id }) => encodeGlobalID('Invitation', id),
    }),
    role: t.expose('role', { type: RoleEnum, description: 'The role that it gives.' }),
    note: t.exposeString('note', { nullable: true, description: NOTE }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it stops working.' }),
  }),
});

const CreationType = builder
  .objectRef<{ invitation: Invitation; path: string }>('InvitationCreation')
  .implement({
    description: 'A new invitation, whose link is shown only this once. Candor sends no mail.',
    fields: (t) => ({
      path: t.exposeString('path', { description: "The link, after the server's address." }),
      url: t.string({
        nullable: true,
        description: 'The whole link. Null with no PUBLIC_URL.',
        resolve: ({ path }, _args, { desk }) => {
          const { publicUrl } = desk.accounts.signIn;
          return publicUrl && publicUrl.origin + path;
        },
      }),
      invitation: t.expose('invitation', { type: InvitationType, description: 'What is kept.' }),
    }),
  });

const CreateInput = builder.inputType('InvitationCreateInput', {
  description: 'A new invitation.',
  fields: (t) => ({
    role: t.field({ type: RoleEnum, required: true, description: 'Any but OWNER.' }),
    note: t.string({ description: NOTE }),
    expiresAt: t.field({
      type: 'DateTime',
      description: `Within ${MAX_INVITATION_DAYS} days. Null: in ${INVITATION_DAYS}.`,
    }),
  }),
});

const RevokeInput = builder.inputType('InvitationRevokeInput', {
  description: 'The invitation to revoke.',
  fields: (t) => ({ id: t.id({ required: true, description: 'An open one.' }) }),
});

const CreationResult = resultUnion(
  'InvitationCreationResult',
  CreationType,
  'The new invitation, or why there is none.',
);

const Result = resultUnion(
  'InvitationResult',
  InvitationType,
  'The invitation, or why nothing changed.',
);

builder.queryField('invitations', (t) =>
  t.field({
    type: [InvitationType],
    description: 'Those that can still be used, newest first.',
    resolve: (_root, _args, { desk }) => listInvitations(desk.prisma),
  }),
);

builder.mutationFields((t) => ({
  invitationCreate: t.field({
    type: CreationResult,
    description: 'Makes a link that works once. Sign-in must be on.',
    args: { input: t.arg({ type: CreateInput, required: true, description: 'The invitation.' }) },
    resolve: (_root, { input }, { desk }) => orRefusal(() => createInvitation(desk, input)),
  }),
  invitationRevoke: t.field({
    type: Result,
    description: 'Deletes an invitation, so that its link no longer works.',
    args: { input: t.arg({ type: RevokeInput, required: true, description: 'Which one.' }) },
    resolve: (_root, { input }, { desk }) =>
      orRefusal(() => revokeInvitation(desk.prisma, keyOf('Invitation', input.id))),
  }),
}));
