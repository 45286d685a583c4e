import type { Memory, MemoryFilter, NewMemory } from '../../domain/memories/memory.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import type { Listing } from '../../ports/run-reader.ts';
import type { Transaction } from '../database.ts';
import type { Prisma, PrismaClient } from '../generated/prisma/client.ts';
import { newestFirst } from '../paging.ts';
import { lockMemories } from './forget.ts';
import { importMarks } from './undone-imports.ts';
import { stemsOf } from './word-search.ts';

const MAX_PART_CHARACTERS = 2000;

const select = {
  id: true,
  kind: true,
  text: true,
  advice: true,
  runId: true,
  symbol: true,
  at: true,
} as const;

const memoryOf = (row: Omit<Memory, 'at'> & { at: Date }): Memory => ({
  ...row,
  at: row.at.getTime(),
});

export async function readMemories(
  prisma: Transaction,
  query: Pick<Prisma.MemoryFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<Memory[]> {
  return (await prisma.memory.findMany({ ...query, select })).map(memoryOf);
}

export function whereOf(ownerId: string, { kind, since, until }: Omit<MemoryFilter, 'limit'>) {
  const at = {
    ...(since === undefined ? {} : { gte: new Date(since) }),
    ...(until === undefined ? {} : { lte: new Date(until) }),
  };
  return { ownerId, at, ...(kind ? { kind } : {}) };
}

/** Those of them that are the owner's and still there, in the order given. */
export async function findMemories(
  prisma: Transaction,
  ownerId: string,
  ids: readonly string[],
  filter: Omit<MemoryFilter, 'limit'> = {},
): Promise<Memory[]> {
  if (ids.length === 0) return [];
  const where = { ...whereOf(ownerId, filter), id: { in: [...ids] } };
  const found = await readMemories(prisma, { where });
  return found.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export function listMemories(prisma: PrismaClient, ownerId: string): Listing<Memory> {
  return {
    page: (request) => readMemories(prisma, newestFirst({ ownerId }, request)),
    count: () => prisma.memory.count({ where: { ownerId } }),
  };
}

/** Its advice is left out if something that it drew on was deleted while it was being written. */
export async function saveMemory(
  transaction: Transaction,
  ownerId: string,
  { drewOn: shown = [], importIds = [], ...memory }: NewMemory,
): Promise<Memory> {
  await lockMemories(transaction, ownerId);
  const [stored] = await readMemories(transaction, { where: { ownerId, key: memory.key } });
  if (stored) return stored;

  const drewOn = [...new Set(shown.map(({ id }) => id))];
  const sources = await findMemories(transaction, ownerId, drewOn);
  const intact = shown.every((seen) =>
    sources.some(({ id, advice }) => id === seen.id && advice === seen.advice),
  );
  const text = storedText(memory.text, MAX_PART_CHARACTERS);
  const advice = intact && memory.advice ? storedText(memory.advice, MAX_PART_CHARACTERS) : null;
  const data = {
    ...memory,
    ownerId,
    text,
    advice,
    drewOn: [...drewOn, ...importMarks(importIds)],
    at: new Date(memory.at),
    words: await stemsOf(transaction, text),
    adviceWords: await stemsOf(transaction, advice ?? ''),
    embedding: [],
  };
  return memoryOf(await transaction.memory.create({ data, select }));
}
