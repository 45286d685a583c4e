import { checkRoomInThread } from '../../domain/chat/chat.ts';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import type { Engine } from '../../domain/runs/run.ts';
import type { Listing } from '../../ports/run-reader.ts';
import { Prisma, type ChatMessage, type PrismaClient } from '../generated/prisma/client.ts';
import type { Children } from '../lists/child-pages.ts';
import { newestFirst } from '../paging.ts';

export interface Thread {
  ownerId: string;
  decisionId: string;
}

/** With no decision, the coach's. */
export function listMessages(
  prisma: PrismaClient,
  thread: { ownerId: string; decisionId: string | null },
): Listing<ChatMessage> {
  return {
    page: (request) => prisma.chatMessage.findMany(newestFirst(thread, request)),
    count: () => prisma.chatMessage.count({ where: thread }),
  };
}

export function messagesOf({ ownerId, decisionId }: Thread): Children {
  return {
    from: Prisma.sql`"ChatMessage"`,
    where: Prisma.sql`"ownerId" = ${ownerId} AND "decisionId" = ${decisionId}`,
  };
}

/**
 * A question and its reply, both or neither. The decision's row lock keeps another process's pair
 * from falling between them. Gives the reply.
 */
export function saveExchange(
  prisma: PrismaClient,
  thread: Thread,
  { question, reply, engine }: { question: string; reply: string; engine: Engine },
): Promise<ChatMessage> {
  return prisma.$transaction(async (transaction) => {
    const locked = await transaction.$queryRaw<unknown[]>`
      SELECT 1 FROM "Decision" WHERE id = ${thread.decisionId} FOR NO KEY UPDATE`;
    if (locked.length === 0) throw new NotFoundError('That decision has been deleted.');
    checkRoomInThread(await transaction.chatMessage.count({ where: thread }));
    await transaction.chatMessage.create({ data: { ...thread, author: 'TRADER', text: question } });
    return transaction.chatMessage.create({
      data: { ...thread, author: 'MANAGER', text: reply, engine },
    });
  });
}
