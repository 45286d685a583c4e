import { z } from 'zod';
import type { FileTrade, SkippedRow } from '../../domain/imports/reading.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import { MAX_NOTE_CHARACTERS } from '../../domain/trades/checked-trade.ts';
import type { Transaction } from '../database.ts';
import type { Prisma, TradeImport } from '../generated/prisma/client.ts';

/** Small enough that the embedded database, which does one thing at a time, keeps answering. */
export const BATCH_ROWS = 2000;
const MAX_NAME_CHARACTERS = 200;

/** Without its skipped rows, which can be a megabyte. */
export type ImportRow = Omit<TradeImport, 'skipped'>;
export const WITHOUT_SKIPPED = { omit: { skipped: true } } as const;

export function findImport(
  client: Transaction,
  where: { id: string; ownerId: string },
): Promise<ImportRow | null> {
  return client.tradeImport.findFirst({ where: { ...where, complete: true }, ...WITHOUT_SKIPPED });
}

const skippedSchema = z.array(z.object({ line: z.number(), reason: z.string() }));

export async function readSkippedRows(client: Transaction, id: string): Promise<SkippedRow[]> {
  const row = await client.tradeImport.findUnique({ where: { id }, select: { skipped: true } });
  return skippedSchema.parse(row?.skipped ?? []);
}

/** The imports that count, oldest first. What was planned on them holds for as long as they are the same. */
export function readCountedImports(client: Transaction, ownerId: string) {
  return client.tradeImport.findMany({
    where: { ownerId, complete: true },
    select: { id: true, inherited: true },
    orderBy: { id: 'asc' },
  });
}

/** `first` is the index of the first of them in their import, whose id theirs are made from. */
export async function insertTrades(
  client: Transaction,
  { id: importId, ownerId }: Pick<ImportRow, 'id' | 'ownerId'>,
  trades: readonly FileTrade[],
  first: number,
): Promise<void> {
  const rows = trades.map((trade, index) => ({
    id: importId.slice(0, -5) + (first + index).toString(16).padStart(5, '0'),
    account: trade.account,
    symbol: trade.symbol,
    isin: trade.isin,
    name: trade.name && storedText(trade.name, MAX_NAME_CHARACTERS),
    side: trade.side,
    short: trade.short,
    quantity: trade.quantity,
    currency: trade.price.currency,
    price: trade.price.amount,
    fee: trade.fee?.amount,
    feeCurrency: trade.fee?.currency,
    tradeDate: trade.tradeDate,
    executedAt: trade.executedAt === null ? null : new Date(trade.executedAt),
    note: trade.note && storedText(trade.note, MAX_NOTE_CHARACTERS - 1),
    fingerprint: trade.fingerprint,
  }));
  await client.$executeRaw`
    INSERT INTO "Trade" ("ownerId", "importId", id, account, symbol, isin, name, side, short, quantity, currency,
      price, fee, "feeCurrency", "tradeDate", "executedAt", note, fingerprint)
    SELECT ${ownerId}, ${importId}, given.* FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS given (
      id text, account text, symbol text, isin text, name text, side "Side", short boolean, quantity numeric, currency text,
      price numeric, fee numeric, "feeCurrency" text, "tradeDate" date, "executedAt" timestamptz, note text, fingerprint text)
    ORDER BY given.id`;
}

/** The embedded database gathers no statistics by itself, and without them sorts the whole record for each page of it. */
export async function updateTradeStatistics(client: Transaction): Promise<void> {
  await client.$executeRaw`ANALYZE (SKIP_LOCKED) "Trade" ("ownerId", "importId", position)`;
}

/** Gives the heir those trades of `fromId` that the overlap lists. Says how many they were. */
export async function handOver(
  transaction: Transaction,
  fromId: string,
  overlap: { id: number; importId: string },
): Promise<number> {
  // The giver keeps a claim, in case its undo is cut short and the heir is undone first.
  const [claim] = await transaction.$queryRaw<{ count: number }[]>`
    WITH moved AS (
      UPDATE "Trade" SET "importId" = ${overlap.importId}
      WHERE position = ANY ((SELECT positions FROM "ImportOverlap" WHERE id = ${overlap.id})::int[])
        AND "importId" IS NOT DISTINCT FROM ${fromId}
      RETURNING position)
    INSERT INTO "ImportOverlap" ("importId", positions)
    SELECT ${fromId}, array_agg(position) FROM moved HAVING count(*) > 0
    RETURNING cardinality(positions) AS count`;
  if (!claim) return 0;
  await transaction.tradeImport.updateMany({
    where: { id: overlap.importId },
    data: { inherited: { increment: claim.count } },
  });
  return claim.count;
}

/** Of those that match, deletes the ones that do not count. It first gives them up, so that none can still complete. */
export async function discardImports(
  client: Transaction,
  where: Prisma.TradeImportWhereInput,
): Promise<void> {
  await client.tradeImport.updateMany({
    where: { ...where, complete: false },
    data: { writtenAt: null },
  });
  const discarded = await client.tradeImport.findMany({
    where: { ...where, complete: false, writtenAt: null },
    select: { id: true },
  });
  for (const { id } of discarded) {
    for (let deleted = BATCH_ROWS; deleted === BATCH_ROWS;)
      deleted = await client.$executeRaw`
        DELETE FROM "Trade" WHERE position = ANY (ARRAY(
          SELECT position FROM "Trade" WHERE "importId" = ${id} LIMIT ${BATCH_ROWS}))`;
    await client.tradeImport.deleteMany({ where: { id } });
  }
}
