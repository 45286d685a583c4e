import type { Transaction } from '../database.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { eraseAdvice, forget, lockMemories } from './forget.ts';

/** In `drewOn`, beside the ids of memories, this and an id name an import that the coach read. */
const MARK = 'import ';

/** Tells a memory that read no import from one that was stored without naming its imports. */
const NO_IMPORT = 'no import';

export function importMarks(importIds: readonly string[]): string[] {
  return importIds.length > 0 ? importIds.map((id) => MARK + id) : [NO_IMPORT];
}

function findOutdated(client: Transaction, ownerId: string) {
  return client.$queryRaw<{ id: string; kind: string }[]>`
    SELECT id, kind::text FROM "Memory"
    WHERE "ownerId" = ${ownerId} AND (advice IS NOT NULL OR kind = 'COACHING') AND EXISTS (
      SELECT FROM unnest("drewOn") AS source
      WHERE starts_with(source, ${MARK}) AND source NOT IN (
        SELECT ${MARK}::text || id FROM "TradeImport" WHERE "ownerId" = ${ownerId} AND complete))`;
}

/**
 * Takes back what the coach said from imports that have been undone. Coaching is all the coach's
 * words, so it goes whole; an exchange keeps the trader's. It is done before memories are read, and
 * not by the undo, so that it also covers a reply that was being written at the time.
 */
export async function retractUndone(prisma: PrismaClient, ownerId: string): Promise<boolean> {
  if ((await findOutdated(prisma, ownerId)).length === 0) return false;
  await prisma.$transaction(async (transaction) => {
    await lockMemories(transaction, ownerId);
    const outdated = await findOutdated(transaction, ownerId);
    const idsOf = (wanted: string) =>
      outdated.filter(({ kind }) => kind === wanted).map(({ id }) => id);
    await eraseAdvice(transaction, ownerId, idsOf('CHAT'));
    await forget(transaction, { ownerId, id: { in: idsOf('COACHING') } });
  });
  return true;
}

/** A memory with no mark, as in the first release, is taken to rest on each import older than it. */
export async function markOlderImports(prisma: PrismaClient): Promise<void> {
  await prisma.$executeRaw`
    UPDATE "Memory" SET "drewOn" = "drewOn" || older.marks
    FROM (
      SELECT m.id, array_agg(${MARK}::text || i.id) AS marks
      FROM "Memory" m JOIN "TradeImport" i ON i."ownerId" = m."ownerId" AND i.complete AND i.id < m.id
      WHERE NOT EXISTS (SELECT FROM unnest(m."drewOn") AS source
        WHERE source = ${NO_IMPORT} OR starts_with(source, ${MARK}))
      GROUP BY m.id
    ) older
    WHERE "Memory".id = older.id`;
}
