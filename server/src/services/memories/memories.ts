import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import { findMemories, readMemories, saveMemory, whereOf } from '../../db/memories/memory-rows.ts';
import { searchByWords } from '../../db/memories/word-search.ts';
import { storedText } from '../../domain/facts/stored-text.ts';
import type { Memory, MemoryFilter, NewMemory, Recall } from '../../domain/memories/memory.ts';

const MAX_QUERY_CHARACTERS = 1000;

/** What the coach remembers of each trader. */
export class Memories {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** An outage of an outside service is a `problem`, and never an error. */
  async search(ownerId: string, query: string, filter: MemoryFilter): Promise<Recall> {
    const text = storedText(query, MAX_QUERY_CHARACTERS);
    const ids = text === '' ? [] : await searchByWords(this.#prisma, ownerId, text, filter);
    return { memories: await findMemories(this.#prisma, ownerId, ids), problem: null };
  }

  /** Newest first. */
  recent(ownerId: string, filter: MemoryFilter): Promise<Memory[]> {
    return readMemories(this.#prisma, {
      where: whereOf(ownerId, filter),
      orderBy: { id: 'desc' },
      take: filter.limit,
    });
  }

  /** Not within a transaction: there, use `saveMemory`. */
  store(ownerId: string, memory: NewMemory): Promise<Memory> {
    return this.#prisma.$transaction((transaction) => saveMemory(transaction, ownerId, memory));
  }
}
