import { groundsFrom, type Grounds } from '../../domain/chat/grounds.ts';
import type { Memory, MemoryFilter } from '../../domain/memories/memory.ts';
import type { Engine } from '../../domain/runs/run.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { ChatMessage, PrismaClient } from '../generated/prisma/client.ts';
import { lockMemories } from '../memories/forget.ts';
import { readMemories, saveMemory, whereOf } from '../memories/memory-rows.ts';

const memoryKeyOf = (reply: { id: string }) => `chat ${reply.id}`;

interface CoachExchange {
  question: string;
  reply: string;
  engine: Engine;
  grounds: Grounds;
  shown: readonly Memory[];
  importIds: readonly string[];
  at: Instant;
}

/** A question, its reply and the memory of both: all or none, and with no other pair between. */
export function saveCoachExchange(
  prisma: PrismaClient,
  ownerId: string,
  { question, reply, engine, grounds, shown, importIds, at }: CoachExchange,
): Promise<ChatMessage> {
  return prisma.$transaction(async (transaction) => {
    await lockMemories(transaction, ownerId);
    await transaction.chatMessage.create({ data: { ownerId, author: 'TRADER', text: question } });
    const saved = await transaction.chatMessage.create({
      data: { ownerId, author: 'COACH', text: reply, engine, grounds: groundsFrom(grounds) },
    });
    await saveMemory(transaction, ownerId, {
      kind: 'CHAT',
      key: memoryKeyOf(saved),
      text: question,
      advice: reply,
      drewOn: shown,
      importIds,
      at,
    });
    return saved;
  });
}

/**
 * The chat's latest exchanges, newest first. They are read from their memories and never from the
 * messages, so one that was deleted there is not among them.
 */
export async function rememberedExchanges(
  prisma: PrismaClient,
  ownerId: string,
  { limit, ...filter }: MemoryFilter,
) {
  const replies = await prisma.chatMessage.findMany({
    where: { ownerId, author: 'COACH' },
    select: { id: true },
    orderBy: { id: 'desc' },
    take: limit,
  });
  return readMemories(prisma, {
    where: { ...whereOf(ownerId, filter), key: { in: replies.map(memoryKeyOf) } },
    orderBy: { id: 'desc' },
  });
}
