import type { MemoryStore } from '../../domain/memories/memory.ts';
import type { MemoryStatus } from '../../services/memories/memories.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

const StoreEnum = describedEnum<MemoryStore>(
  'MemoryStore',
  'Where memories live, and how they are found.',
  {
    FULL_TEXT: "In Candor's database, by their words.",
    PGVECTOR: "In Candor's database, by meaning as well.",
    MEM0: "In Candor's database and at Mem0, which finds them by meaning.",
  },
);

const StatusType = builder.objectRef<MemoryStatus>('MemoryStatus').implement({
  description: "Where the viewer's memories live, and whether all is well there.",
  fields: (t) => ({
    store: t.expose('store', { type: StoreEnum, description: 'What is in use.' }),
    sentTo: t.exposeString('sentTo', {
      nullable: true,
      description:
        "Who outside this machine is sent every memory and search: Mem0, or an embedding model's host. Null for nobody. The coach's own model also sees those in its prompt.",
    }),
    problem: t.exposeString('problem', {
      nullable: true,
      description: "Why this process's last use of it failed, or a setting has no effect.",
    }),
    waitingCount: t.exposeInt('waitingCount', {
      description: 'Memories with no vector or copy yet, which are found by their words meanwhile.',
    }),
    pendingDeletionCount: t.exposeInt('pendingDeletionCount', {
      description: 'Copies that Mem0 may still hold, and that are to be deleted there.',
    }),
  }),
});

builder.queryField('memoryStatus', (t) =>
  t.field({
    type: StatusType,
    description: 'Where memories live.',
    resolve: (_root, _args, { desk, viewer }) => desk.memories.status(viewer.id),
  }),
);
