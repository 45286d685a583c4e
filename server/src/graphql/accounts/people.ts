import type { User } from '../../db/generated/prisma/client.ts';
import { listPeople, updateMember } from '../../services/accounts/people.ts';
import { RoleEnum } from '../access/access-enums.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { UserType } from '../users/user.ts';

const PRIVATE = 'Null for anyone but that user and the owner.';

/** Of the owner's keys, only one with ADMIN reads about others. */
const maySee = ({ id }: Pick<User, 'id'>, { viewer, caller }: Context) =>
  id === viewer.id || caller.scopes.includes('ADMIN');

builder.prismaObjectFields(UserType, (t) => ({
  email: t.string({
    nullable: true,
    description: `What they sign in with, if they can. ${PRIVATE}`,
    resolve: (user, _args, context) => (maySee(user, context) ? user.email : null),
  }),
  suspended: t.boolean({
    nullable: true,
    description: `Neither their password nor their keys let them in. ${PRIVATE}`,
    resolve: (user, _args, context) => (maySee(user, context) ? user.suspendedAt !== null : null),
  }),
  createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When they joined.' }),
}));

export const UserResult = resultUnion('UserResult', UserType, 'The user, or why nothing changed.');

const UpdateInput = builder.inputType('UserUpdateInput', {
  description: 'What is left out stays.',
  fields: (t) => ({
    id: t.id({ required: true, description: 'Anyone who joined by an invitation.' }),
    role: t.field({ type: RoleEnum, description: 'Any but OWNER.' }),
    suspended: t.boolean({ description: 'True shuts them out, and keeps their data.' }),
  }),
});

builder.queryField('users', (t) =>
  t.field({
    type: [UserType],
    description: 'The owner, and then those who joined, oldest first.',
    resolve: (_root, _args, { desk }) => listPeople(desk.prisma),
  }),
);

builder.mutationField('userUpdate', (t) =>
  t.field({
    type: UserResult,
    description: "Changes a user's role, or suspends them. Either ends their open subscriptions.",
    args: { input: t.arg({ type: UpdateInput, required: true, description: 'The changes.' }) },
    resolve: (_root, { input }, { desk }) =>
      orRefusal(() => updateMember(desk, keyOf('User', input.id), input)),
  }),
);
