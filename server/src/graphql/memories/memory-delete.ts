import { builder } from '../builder.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { keyOf } from '../global-id.ts';

const Input = builder.inputType('MemoryDeleteInput', {
  description: 'The memory to delete.',
  fields: (t) => ({ id: t.id({ required: true, description: "One of the viewer's memories." }) }),
});

const DeletionType = builder.objectRef<{ count: number }>('MemoryDeletion').implement({
  description: 'Memories that are gone, and reach no later prompt.',
  fields: (t) => ({ count: t.exposeInt('count', { description: 'How many.' }) }),
});

const Result = resultUnion(
  'MemoryDeletionResult',
  DeletionType,
  'What was deleted, or why nothing was.',
);

builder.mutationFields((t) => ({
  memoryDelete: t.field({
    type: Result,
    description:
      "Deletes a memory, and the coach's advice in those that drew on it. It holds at once; a copy at Mem0 is deleted as soon as Mem0 answers.",
    args: { input: t.arg({ type: Input, required: true, description: 'Which one.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(async () => ({
        count: await desk.memories.delete({ ownerId: viewer.id, id: keyOf('Memory', input.id) }),
      })),
  }),
  memoriesClear: t.field({
    type: Result,
    description: "Deletes all of the viewer's memories, as `memoryDelete` does one.",
    resolve: async (_root, _args, { desk, viewer }) => ({
      count: await desk.memories.delete({ ownerId: viewer.id }),
    }),
  }),
}));
