import { listMemories } from '../../db/memories/memory-rows.ts';
import { allows } from '../../domain/access/rules.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { fullText, type Memory, type MemoryKind } from '../../domain/memories/memory.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { describedEnum } from '../enums.ts';
import { loadRun } from '../runs/load-runs.ts';
import { RunType } from '../runs/run.ts';

const DEFAULT_RESULTS = 10;
const MAX_RESULTS = 100;

const KindEnum = describedEnum<MemoryKind>('MemoryKind', 'Where a memory came from.', {
  CHAT: 'A question to the coach, with its reply.',
  COACHING: 'Coaching on a move. It goes when its run is deleted.',
});

export const MemoryType = builder.objectRef<Memory>('Memory');

builder.node(MemoryType, {
  description: 'Something that the coach remembers. Private to the viewer.',
  id: { resolve: (memory) => memory.id },
  fields: (t) => ({
    text: t.string({
      description: 'All of it, as plain text: `occasion`, then `advice`.',
      resolve: fullText,
    }),
    occasion: t.exposeString('text', {
      description: "The trader's own words, or what the coach spoke up about.",
    }),
    advice: t.exposeString('advice', {
      nullable: true,
      description:
        'What the coach said. Null once a memory that it drew on is deleted, or an import that it drew on is undone.',
    }),
    kind: t.expose('kind', { type: KindEnum, description: 'Where it came from.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When it happened, in market time.' }),
    run: t.field({
      type: RunType,
      nullable: true,
      description: 'The run that gave the coaching. Null for a chat.',
      resolve: ({ runId }, _args, context) => loadRun(context, runId),
    }),
  }),
});

const MemoryConnection = connectionOf(MemoryType);

builder.queryFields((t) => ({
  memories: t.field({
    type: MemoryConnection,
    description: 'What the coach remembers of the viewer.',
    args: pageArgs,
    async resolve(_root, args, { desk, viewer }) {
      await desk.memories.retractUndone(viewer.id);
      return pageOf(listMemories(desk.prisma, viewer.id), args);
    },
  }),
  memorySearch: t.field({
    type: [MemoryType],
    description:
      "The viewer's memories that bear on a text, the best match first. It goes by words alone without the scope JOURNAL, and in an outage, when `memoryStatus` says why.",
    args: {
      query: t.arg.string({ required: true, description: 'Any text. It has no search syntax.' }),
      first: t.arg.int({
        description: `At most this many: ${DEFAULT_RESULTS} by default, and never more than ${MAX_RESULTS}.`,
      }),
    },
    async resolve(_root, { query, first }, { desk, viewer, caller }) {
      const limit = Math.min(first ?? DEFAULT_RESULTS, MAX_RESULTS);
      if (limit < 0) throw new InvalidInputError('`first` cannot be negative.');
      const manner = { byMeaning: allows(caller, 'JOURNAL') };
      return (await desk.memories.search(viewer.id, query, { limit }, manner)).memories;
    },
  }),
}));
