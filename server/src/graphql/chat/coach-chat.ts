import { listMessages } from '../../db/chat/chat-rows.ts';
import { groundsFrom } from '../../domain/chat/grounds.ts';
import { clearCoachChat } from '../../services/chat/coach-chat.ts';
import { builder } from '../builder.ts';
import { pageArgs, pageOf } from '../connections.ts';
import { resultUnion } from '../errors.ts';
import { itemLoader, present } from '../loaders.ts';
import { MemoryType } from '../memories/memory.ts';
import { loadTrades } from '../trades/load-record.ts';
import { TradeType } from '../trades/trade.ts';
import { ChatMessageConnection, ChatMessageType } from './chat-message.ts';

const loadMemory = itemLoader(
  ({ desk, viewer }, ids) => desk.memories.find(viewer.id, ids),
  (memory) => memory.id,
);

builder.objectFields(ChatMessageType, (t) => ({
  trades: t.field({
    type: [TradeType],
    description: 'The trades that a reply of the coach rests on, but for any deleted since.',
    resolve({ grounds }, _args, context) {
      const { tradeIds } = groundsFrom(grounds);
      return tradeIds.length === 0 ? [] : loadTrades(context, tradeIds);
    },
  }),
  memories: t.field({
    type: [MemoryType],
    description: 'The memories that a reply of the coach drew on, but for any deleted since.',
    resolve: ({ grounds }, _args, context) =>
      present(groundsFrom(grounds).memoryIds.map((id) => loadMemory(context, id))),
  }),
  memoryProblem: t.string({
    nullable: true,
    description: 'Why memories were searched by their words alone for this reply; else null.',
    resolve: ({ grounds }) => groundsFrom(grounds).memoryProblem,
  }),
}));

builder.queryField('coachChat', (t) =>
  t.field({
    type: ChatMessageConnection,
    description: "The viewer's questions to the coach, and their replies.",
    args: pageArgs,
    resolve: (_root, args, { desk, viewer }) =>
      pageOf(listMessages(desk.prisma, { ownerId: viewer.id, decisionId: null }), args),
  }),
);

const DeletionType = builder.objectRef<{ count: number }>('ChatDeletion').implement({
  description: 'Messages that are gone.',
  fields: (t) => ({ count: t.exposeInt('count', { description: 'How many.' }) }),
});

const Result = resultUnion(
  'ChatDeletionResult',
  DeletionType,
  'What was deleted, or why nothing was.',
);

builder.mutationField('coachChatClear', (t) =>
  t.field({
    type: Result,
    description: 'Deletes every message of `coachChat`. Their memories stay: see `memoriesClear`.',
    resolve: async (_root, _args, { desk, viewer }) => ({
      count: await clearCoachChat(desk, viewer.id),
    }),
  }),
);
