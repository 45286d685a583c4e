import { checkRoomInThread } from '../../domain/chat/chat.ts';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import type { Engine } from '../../domain/runs/run.ts';
import type { Listing, PageRequest } from '../../ports/run-reader.ts';
import type { ChatMessage, PrismaClient } from '../generated/prisma/client.ts';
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

export interface ThreadPage extends PageRequest {
  decisionId: string;
}

/** In one statement, each newest first. */
export async function readThreadPages(
  prisma: PrismaClient,
  ownerId: string,
  pages: readonly ThreadPage[],
): Promise<ChatMessage[][]> {
  const asked = JSON.stringify(pages.map((page, place) => ({ ...page, place })));
  const rows = await prisma.$queryRaw<(ChatMessage & { place: number })[]>`
    SELECT m.*, p.place
    FROM json_to_recordset(${asked}::json) p(place int, "decisionId" text, after text, "limit" int),
      LATERAL (SELECT * FROM "ChatMessage"
        WHERE "ownerId" = ${ownerId} AND "decisionId" = p."decisionId" AND (p.after IS NULL OR id < p.after)
        ORDER BY id DESC LIMIT p."limit") m
    ORDER BY m.id DESC`;
  const found = pages.map((): ChatMessage[] => []);
  for (const row of rows) found[row.place]?.push(row);
  return found;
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
