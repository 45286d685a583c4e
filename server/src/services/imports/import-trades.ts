import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import {
  BATCH_ROWS,
  discardImports,
  insertTrades,
  readCountedImports,
  updateTradeStatistics,
  WITHOUT_SKIPPED,
  type ImportRow,
} from '../../db/imports/import-rows.ts';
import { announceRecord, underRecordLock } from '../../db/trades/record-version.ts';
import { COUNTS } from '../../db/trades/trade-rows.ts';
import { markSymbolsDue } from '../../db/trades/traded-symbols.ts';
import { InvalidInputError, RefusedError } from '../../domain/failures/refusals.ts';
import { MAX_LISTED_SKIPS } from '../../domain/imports/limits.ts';
import type { FileReading } from '../../domain/imports/reading.ts';
import { obstacleOf } from '../../domain/imports/unsettled.ts';
import { writeExact } from '../../domain/money/exact.ts';
import { counted } from '../../domain/text/formats.ts';
import { storedText } from '../../domain/text/outside-text.ts';
import type { Desk } from '../desk.ts';
import { MAX_TRADES } from '../trades/records.ts';
import {
  accountsOf,
  planImport,
  readUpload,
  type ImportPlan,
  type ImportRequest,
} from './plan-import.ts';
import type { Report } from './running-imports.ts';

type Needs = Pick<Desk, 'prisma' | 'readTradeFile' | 'runningImports' | 'tradedMarkets' | 'logger'>;

/** An attempt is lost only when another process's import or undo has succeeded meanwhile. */
export const MAX_ATTEMPTS = 8;
export const KEPT_CHANGING =
  'Other imports kept changing your record. Try again when they are done.';
const MAX_TEXT_CHARACTERS = 300;
/** Fewer do not change how the database should read a record. */
const NOTABLE_TRADES = 200;

async function requireRoom(client: Transaction, ownerId: string, added: number): Promise<void> {
  const held = await client.trade.count({ where: { ownerId, ...COUNTS } });
  if (added > 0 && held + added > MAX_TRADES)
    throw new RefusedError(
      `A record holds at most ${writeExact(MAX_TRADES)} trades. Yours has ${writeExact(held)}, and the file would add ${counted(added, 'trade')}.`,
    );
}

function openImport(
  prisma: PrismaClient,
  ownerId: string,
  fileName: string,
  reading: FileReading,
  added: number,
): Promise<ImportRow> {
  const { broker, timeZone, trades, skipped } = reading;
  const data = {
    ownerId,
    broker,
    timeZone,
    added,
    fileName: storedText(fileName, MAX_TEXT_CHARACTERS),
    accounts: accountsOf(reading),
    duplicates: trades.length - added,
    skippedCount: skipped.length,
    skipped: skipped
      .slice(0, MAX_LISTED_SKIPS)
      .map(({ line, reason }) => ({ line, reason: storedText(reason, MAX_TEXT_CHARACTERS) })),
  };
  return prisma.tradeImport.create({ data, ...WITHOUT_SKIPPED });
}

/** Shows the sweep that it is alive. False where the sweep was first. */
async function touch(client: Transaction, id: string, complete = false): Promise<boolean> {
  const { count } = await client.tradeImport.updateMany({
    where: { id, writtenAt: { not: null } },
    data: { writtenAt: new Date(), complete },
  });
  return count === 1;
}

/** One short statement at a time. None of it counts yet. */
async function writeBatches(
  prisma: PrismaClient,
  row: ImportRow,
  { fresh, overlap }: ImportPlan,
  { splits }: FileReading,
  report: Report,
): Promise<boolean> {
  const importId = row.id;
  const most = Math.max(fresh.length, overlap.length, splits.length);
  for (let first = 0; first < most; first += BATCH_ROWS) {
    report('STORING', first / most);
    if (!(await touch(prisma, importId))) return false;
    const batchOf = <Item>(items: Item[]) => items.slice(first, first + BATCH_ROWS);
    if (first < fresh.length) await insertTrades(prisma, row, batchOf(fresh), first);
    if (first < overlap.length)
      await prisma.importOverlap.createMany({ data: { importId, positions: batchOf(overlap) } });
    if (first < splits.length)
      await prisma.statedSplit.createMany({
        data: batchOf(splits).map(({ account, symbol, isin, date, ratio, addedShares }) => ({
          importId,
          account,
          symbol,
          isin,
          ratio,
          addedShares,
          date: toColumn(date),
        })),
      });
  }
  if (fresh.length >= NOTABLE_TRADES) await updateTradeStatistics(prisma);
  return true;
}

/** Makes it all count at once. False where its duplicates were judged by a record that has since changed. */
function makeCount(
  prisma: PrismaClient,
  { id, ownerId }: ImportRow,
  { fresh, importIds }: ImportPlan,
  report: Report,
): Promise<boolean> {
  const symbols = new Set(fresh.map(({ symbol }) => symbol));
  return underRecordLock(prisma, ownerId, async (transaction) => {
    const imports = await readCountedImports(transaction, ownerId);
    if (imports.map((other) => other.id).join() !== importIds.join()) return false;
    await requireRoom(transaction, ownerId, fresh.length);
    if (!(await touch(transaction, id, true))) return false;
    await announceRecord(transaction, ownerId);
    await markSymbolsDue(transaction, ownerId, symbols);
    // The last moment at which a cancellation is heard.
    report('STORING', 1);
    report('MATCHING');
    return true;
  });
}

async function store(
  desk: Needs,
  ownerId: string,
  fileName: string,
  reading: FileReading,
  report: Report,
): Promise<ImportRow> {
  const { prisma, logger } = desk;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
    const plan = await planImport(desk, ownerId, reading, report);
    await requireRoom(prisma, ownerId, plan.fresh.length);
    const row = await openImport(prisma, ownerId, fileName, reading, plan.fresh.length);
    try {
      const written = await writeBatches(prisma, row, plan, reading, report);
      if (written && (await makeCount(prisma, row, plan, report))) return row;
    } finally {
      await discardImports(prisma, { id: row.id }).catch((err: unknown) =>
        logger.warn({ err }, 'Cannot clear an unfinished import away yet'),
      );
    }
  }
  throw new RefusedError(KEPT_CHANGING);
}

/** All or nothing. */
export function importTrades(
  desk: Needs,
  ownerId: string,
  request: ImportRequest,
): Promise<ImportRow> {
  return desk.runningImports.run(ownerId, request.progressKey, async (report) => {
    const reading = await readUpload(desk, ownerId, request, report);
    const obstacle = obstacleOf(reading);
    if (obstacle !== null) throw new InvalidInputError(obstacle);
    const row = await store(desk, ownerId, request.file.name, reading, report);
    await desk.tradedMarkets.catchUp(ownerId);
    return row;
  });
}
