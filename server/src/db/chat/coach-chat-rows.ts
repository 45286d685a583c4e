import { groundsFrom, type Grounds } from '../../domain/chat/grounds.ts';
import type { Memory } from '../../domain/memories/memory.ts';
import type { Engine } from '../../domain/runs/run.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { ChatMessage, PrismaClient } from '../generated/prisma/client.ts';
import { lockMemories } from '../memories/forget.ts';
import { readMemories, saveMemory } from '../memories/memory-rows.ts';

const memoryKeyOf = (reply: { id: string }) => `chat ${reply.id}`;

interface CoachExchange {
  question: string;
  reply: string;
  engine: Engine;
  grounds: Grounds;
  shown: readonly Memory[];
  at: Instant;
}

/** A question, its reply and the memory of both: all or none, and with no other pair between. */
export function saveCoachExchange(
  prisma: PrismaClient,
  ownerId: string,
  { question, reply, engine, grounds, shown, at }: CoachExchange,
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
      at,
    });
    return saved;
  });
}

/**
 * The chat's latest exchanges, newest first. They are read from their memories and never from the
 * messages, so one that was deleted there is not among them.
 */
export async function rememberedExchanges(prisma: PrismaClient, ownerId: string, most: number) {
  const replies = await prisma.chatMessage.findMany({
    where: { ownerId, author: 'COACH' },
    select: { id: true },
    orderBy: { id: 'desc' },
    take: most,
  });
  return readMemories(prisma, {
    where: { ownerId, key: { in: replies.map(memoryKeyOf) } },
    orderBy: { id: 'desc' },
  });
}
