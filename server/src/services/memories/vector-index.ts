import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { readMemories } from '../../db/memories/memory-rows.ts';
import {
  dropOtherSizes,
  lackingVector,
  saveVector,
  searchByVector,
} from '../../db/memories/vectors.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { fullText, type Memory } from '../../domain/memories/memory.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import type { Embedder } from '../../ports/memory-services.ts';
import { BATCH_SIZE, inBackground, type MeaningIndex } from './meaning-index.ts';

/** Small embedding models take 512 tokens. */
const EMBEDDED_CHARACTERS = 1200;

export function vectorIndex(prisma: PrismaClient, embedder: Embedder): MeaningIndex {
  const { model } = embedder;

  async function fill(memories: Memory[], stopping: AbortSignal): Promise<void> {
    const texts = memories.map((memory) => storedText(fullText(memory), EMBEDDED_CHARACTERS));
    const vectors = await inBackground(stopping, (signal) => embedder.embed(texts, signal));
    for (const [index, memory] of memories.entries())
      await saveVector(prisma, memory, model, vectors[index] ?? []);
  }

  return {
    async search(ownerId, text, filter, signal) {
      const [vector = []] = await embedder.embed([text], signal);
      await dropOtherSizes(prisma, ownerId, model, vector.length);
      return searchByVector(prisma, ownerId, { model, vector }, filter);
    },

    async advance(rejects, stopping) {
      const due = await readMemories(prisma, {
        where: { ...lackingVector(model), id: { notIn: rejects.ids } },
        orderBy: { id: 'desc' },
        take: BATCH_SIZE,
      });
      if (due.length === 0) return false;
      try {
        await fill(due, stopping);
      } catch (error) {
        if (!(error instanceof RefusedError)) throw error;
        for (const memory of due) await rejects.attempt(memory.id, () => fill([memory], stopping));
      }
      return true;
    },

    countWaiting: (ownerId) => prisma.memory.count({ where: { ownerId, ...lackingVector(model) } }),
  };
}
