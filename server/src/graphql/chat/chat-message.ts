import { messagesOf } from '../../db/chat/chat-rows.ts';
import type { ChatMessage } from '../../db/generated/prisma/client.ts';
import type { ChatAuthor } from '../../domain/chat/chat.ts';
import type { Listing } from '../../ports/run-reader.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { DecisionType } from '../decisions/decision.ts';
import { describedEnum } from '../enums.ts';
import { childListing } from '../lists/child-listing.ts';
import { EngineEnum } from '../runs/engine.ts';

const AuthorEnum = describedEnum<ChatAuthor>('ChatAuthor', 'Who wrote a message.', {
  TRADER: 'The viewer.',
  MANAGER: 'The manager who made the decision.',
  COACH: "The coach, who works from the viewer's trading record.",
});

export const ChatMessageType = builder.objectRef<ChatMessage>('ChatMessage');

builder.node(ChatMessageType, {
  description: 'A question or a reply. Private to whoever asked.',
  id: { resolve: (message) => message.id },
  fields: (t) => ({
    text: t.exposeString('text', { description: 'Plain text.' }),
    author: t.expose('author', { type: AuthorEnum, description: 'Who wrote it.' }),
    engine: t.expose('engine', {
      type: EngineEnum,
      nullable: true,
      description: "What wrote a reply. Null for the trader's own.",
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was saved.' }),
  }),
});

export const ChatMessageConnection = connectionOf(ChatMessageType);

const threadOf = childListing<ChatMessage>();

const NO_MESSAGES: Listing<ChatMessage> = { page: async () => [], count: async () => 0 };

builder.objectField(DecisionType, 'chat', (t) =>
  t.field({
    type: ChatMessageConnection,
    description: 'The questions about it, and their replies. Empty for an incognito decision.',
    args: pageArgs,
    resolve: ({ id, runId }, args, context) =>
      pageOf(
        context.desk.incognito.find(runId)
          ? NO_MESSAGES
          : threadOf(context, messagesOf({ ownerId: context.viewer.id, decisionId: id })),
        args,
      ),
  }),
);
