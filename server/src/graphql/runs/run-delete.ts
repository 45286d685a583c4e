import { deleteRun } from '../../services/runs/delete-run.ts';
import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';

const Input = builder.inputType('RunDeleteInput', {
  description: 'Which run to delete.',
  fields: (t) => ({
    id: t.id({ required: true, description: "One of the viewer's runs, or an incognito one." }),
  }),
});

const RunDeletionType = builder.objectRef<{ runId: string }>('RunDeletion').implement({
  description: 'A run is gone.',
  fields: (t) => ({ runId: t.exposeID('runId', { description: 'The id that it had.' }) }),
});

const Result = resultUnion(
  'RunDeletionResult',
  RunDeletionType,
  'The deletion, or why nothing changed.',
);

builder.mutationField('runDelete', (t) =>
  t.field({
    type: Result,
    description:
      'Deletes an ended run with its decisions, chats, coaching and prompts. Shared moves and drafts stay, as do what it cost and its calls in the track record. A run on which an order was placed cannot be deleted. An incognito run is stopped and dropped at any time.',
    args: { input: t.arg({ type: Input, required: true, description: 'Which run.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => {
        await deleteRun(desk, viewer.id, keyOf('Run', input.id));
        return { runId: input.id };
      }),
  }),
);
