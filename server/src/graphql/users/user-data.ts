import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { countOpenAtAlpaca, deleteUser, eraseData } from '../../services/users/delete.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import type { User } from '../../db/generated/prisma/client.ts';

const CONFIRMATION = 'DELETE';

const PreviewType = builder.objectRef<User>('DataDeletionPreview').implement({
  description: "What deleting the viewer's data would take, in real time and every practice.",
  fields: (t) => ({
    canCloseAccount: t.boolean({
      description: 'False for the owner and the demo trader.',
      resolve: ({ profile }) => profile === null,
    }),
    runCount: t.int({
      description: 'Their runs.',
      resolve: ({ id }, _args, { desk }) => desk.prisma.run.count({ where: { ownerId: id } }),
    }),
    tradeCount: t.int({
      description: 'Their trades: imported, typed and paper.',
      resolve: ({ id }, _args, { desk }) => desk.prisma.trade.count({ where: { ownerId: id } }),
    }),
    openAlpacaOrderCount: t.int({
      description: 'With any, a deletion needs `leaveAlpacaOrders`.',
      resolve: ({ id }, _args, { desk }) => countOpenAtAlpaca(desk.prisma, id),
    }),
  }),
});

builder.queryField('dataDeletionPreview', (t) =>
  t.field({
    type: PreviewType,
    description: 'To show before `userDataDelete`.',
    resolve: (_root, _args, { viewer }) => viewer,
  }),
);

const Input = builder.inputType('UserDataDeleteInput', {
  description: 'The confirmation, and how far to go.',
  fields: (t) => ({
    confirm: t.string({ required: true, description: `The word ${CONFIRMATION}.` }),
    closeAccount: t.boolean({
      description:
        'Also removes the account, with its sessions and keys. Refused for the owner and the demo trader.',
    }),
    leaveAlpacaOrders: t.boolean({
      description:
        'Goes ahead although orders are open at Alpaca. They stay open there, and Candor records no fill of theirs.',
    }),
  }),
});

const DeletionType = builder.objectRef<{ accountClosed: boolean }>('UserDataDeletion').implement({
  description: "The viewer's data is gone.",
  fields: (t) => ({
    accountClosed: t.exposeBoolean('accountClosed', { description: 'So is their account.' }),
  }),
});

const Result = resultUnion(
  'UserDataDeletionResult',
  DeletionType,
  'The deletion, or why nothing was deleted.',
);

builder.mutationField('userDataDelete', (t) =>
  t.field({
    type: Result,
    description:
      "Stops the viewer's work and deletes all of their private data, for good. Shared moves and drafts stay, without their name. `GET /export` gives a copy first. Closed to API keys.",
    args: { input: t.arg({ type: Input, required: true, description: 'The confirmation.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => {
        if (input.confirm !== CONFIRMATION)
          throw new InvalidInputError(
            `This cannot be undone. Confirm it with the word ${CONFIRMATION}.`,
          );
        const accountClosed = input.closeAccount ?? false;
        const leaveAlpacaOrders = input.leaveAlpacaOrders ?? false;
        await (accountClosed
          ? deleteUser(desk, viewer.id)
          : eraseData(desk, viewer.id, { leaveAlpacaOrders }));
        return { accountClosed };
      }),
  }),
);
