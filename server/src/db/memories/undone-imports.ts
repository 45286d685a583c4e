import type { Transaction } from '../database.ts';
import { Prisma, type PrismaClient } from '../generated/prisma/client.ts';
import { eraseAdvice, forget, lockMemories } from './forget.ts';

/** In `drewOn`, beside the ids of memories, this and an id name an import that the coach read. */
const MARK = 'import ';

/** Tells a memory that read no import from one that was stored without naming its imports. */
const NO_IMPORT = 'no import';

export function importMarks(importIds: readonly string[]): string[] {
  return importIds.length > 0 ? importIds.map((id) => MARK + id) : [NO_IMPORT];
}

/** It first finds which imports are gone, since there is nearly always none and then no row need be tested. */
function findOutdated(client: Transaction, ownerId: string) {
  const advised = Prisma.sql`"Memory" WHERE "ownerId" = ${ownerId} AND (advice IS NOT NULL OR kind = 'COACHING')`;
  return client.$queryRaw<{ id: string; kind: string }[]>`
    WITH undone AS MATERIALIZED (
      SELECT array_agg(source) AS marks FROM (SELECT DISTINCT unnest("drewOn") AS source FROM ${advised}) sources
      WHERE starts_with(source, ${MARK}) AND source NOT IN (
        SELECT ${MARK}::text || id FROM "TradeImport" WHERE "ownerId" = ${ownerId} AND complete))
    SELECT id, kind::text FROM ${advised}
      AND (SELECT marks FROM undone) IS NOT NULL AND "drewOn" && (SELECT marks FROM undone)`;
}

/** It differs once a memory has been stored or deleted, or an import undone. It costs far less than a search for what is outdated. */
export async function readMemoryEdition(prisma: PrismaClient, ownerId: string): Promise<string> {
  const edition = await prisma.$queryRaw`
    SELECT count(*)::int, (SELECT max(id) FROM "Memory" WHERE "ownerId" = ${ownerId}) AS latest,
      ARRAY(SELECT id FROM "TradeImport" WHERE "ownerId" = ${ownerId} AND complete ORDER BY id) AS imports
    FROM "Memory" WHERE "ownerId" = ${ownerId}`;
  return JSON.stringify(edition);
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
