import { fullText } from '../../domain/memories/memory.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { lockMemories } from './forget.ts';

/**
 * Notes a copy before it is sent, so that one whose reply is lost can still be found and deleted.
 * Null when the memory has gone, or has a copy.
 */
export function openCopy(prisma: PrismaClient, { id, ownerId }: { id: string; ownerId: string }) {
  return prisma.$transaction(async (transaction) => {
    await lockMemories(transaction, ownerId);
    const memory = await transaction.memory.findFirst({
      where: { id, copy: null },
      select: { text: true, advice: true },
    });
    if (!memory) return null;
    const data = { ownerId, memoryId: id, sentAt: new Date() };
    return { id: (await transaction.memoryCopy.create({ data })).id, text: fullText(memory) };
  });
}

/** The ids of the owner's memories that have these copies, in the same order. */
export async function memoriesBehind(
  prisma: PrismaClient,
  ownerId: string,
  remoteIds: string[],
): Promise<string[]> {
  const copies = await prisma.memoryCopy.findMany({
    where: { ownerId, remoteId: { in: remoteIds } },
  });
  return remoteIds.flatMap((id) => copies.find((copy) => copy.remoteId === id)?.memoryId ?? []);
}

export function countCopiesToDelete(prisma: PrismaClient, ownerId: string): Promise<number> {
  return prisma.memoryCopy.count({ where: { ownerId, memoryId: null } });
}
