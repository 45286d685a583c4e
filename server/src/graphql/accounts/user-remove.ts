import { findMember } from '../../services/accounts/people.ts';
import { deleteUser } from '../../services/users/delete.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';

const Input = builder.inputType('UserRemoveInput', {
  description: 'The user to remove.',
  fields: (t) => ({
    id: t.id({ required: true, description: 'Anyone who joined by an invitation.' }),
  }),
});

const RemovalType = builder.objectRef<{ id: string }>('UserRemoval').implement({
  description: 'A user who is gone, with their data.',
  fields: (t) => ({ userId: t.exposeID('id', { description: 'The id that they had.' }) }),
});

const Result = resultUnion('UserRemovalResult', RemovalType, 'Who was removed, or why nobody was.');

builder.mutationField('userRemove', (t) =>
  t.field({
    type: Result,
    description:
      'Deletes a user and all of their data, for good. `userUpdate` can suspend instead.',
    args: { input: t.arg({ type: Input, required: true, description: 'Who.' }) },
    resolve: (_root, { input }, { desk }) =>
      orRefusal(async () => {
        const { id } = await findMember(desk.prisma, keyOf('User', input.id));
        await deleteUser(desk, id);
        desk.accounts.changed(id);
        return { id: input.id };
      }),
  }),
);
