import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from '../../db/database.ts';
import type { PrismaClient } from '../../db/generated/prisma/client.ts';
import {
  discardImports,
  findImport,
  handOver,
  type ImportRow,
} from '../../db/imports/import-rows.ts';
import { announceRecord, underRecordLock } from '../../db/trades/record-version.ts';
import { markSymbolsDue } from '../../db/trades/traded-symbols.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Desk } from '../desk.ts';
import { KEPT_CHANGING, MAX_ATTEMPTS } from './import-trades.ts';

/** Two undos in step would hand the same trades back and forth, so each waits up to this much more. */
const BACK_OFF_MS = 300;

export interface ImportUndoing {
  id: string;
  removed: number;
  kept: number;
}

async function requireImport(client: Transaction, ownerId: string, id: string): Promise<ImportRow> {
  const row = await findImport(client, { id, ownerId });
  if (!row) throw new NotFoundError('You have no import with that id.');
  return row;
}

/** What the trader's other imports hold too, the oldest import first. */
function readClaims(client: Transaction, { id, ownerId }: ImportRow) {
  return client.importOverlap.findMany({
    where: { import: { ownerId, complete: true, id: { not: id } } },
    select: { id: true, importId: true },
    orderBy: [{ importId: 'asc' }, { id: 'asc' }],
  });
}

/** Takes the import out at once, and gives its number of trades; null where any may have gained a claim. */
function withdraw(
  prisma: PrismaClient,
  row: ImportRow,
  settled: Set<number>,
): Promise<number | null> {
  const { id, ownerId } = row;
  return underRecordLock(prisma, ownerId, async (transaction) => {
    const { inherited } = await requireImport(transaction, ownerId, id);
    const claims = await readClaims(transaction, row);
    if (inherited !== row.inherited || claims.some((claim) => !settled.has(claim.id))) return null;
    const groups = await transaction.trade.groupBy({
      by: ['symbol'],
      where: { importId: id },
      _count: true,
    });
    await transaction.tradeImport.updateMany({
      where: { id },
      data: { complete: false, writtenAt: null },
    });
    await announceRecord(transaction, ownerId);
    await markSymbolsDue(
      transaction,
      ownerId,
      groups.map(({ symbol }) => symbol),
    );
    return groups.reduce((sum, { _count }) => sum + _count, 0);
  });
}

/**
 * Trades that another import holds too are first handed over to it in batches, which changes no
 * result. The rest stop counting at once, and are deleted afterwards.
 */
export function undoImport(
  {
    prisma,
    tradedMarkets,
    runningImports,
  }: Pick<Desk, 'prisma' | 'tradedMarkets' | 'runningImports'>,
  ownerId: string,
  id: string,
): Promise<ImportUndoing> {
  return runningImports.run(ownerId, null, async () => {
    let kept = 0;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
      await sleep(Math.random() * attempt * BACK_OFF_MS);
      const row = await requireImport(prisma, ownerId, id);
      const claims = await readClaims(prisma, row);
      for (const claim of claims)
        kept += await underRecordLock(prisma, ownerId, async (transaction) => {
          await requireImport(transaction, ownerId, id);
          const heir = await findImport(transaction, { id: claim.importId, ownerId });
          return heir ? handOver(transaction, id, claim) : 0;
        });
      const removed = await withdraw(prisma, row, new Set(claims.map((claim) => claim.id)));
      if (removed === null) continue;
      await discardImports(prisma, { id });
      await tradedMarkets.catchUp(ownerId);
      return { id, removed, kept };
    }
    throw new RefusedError(KEPT_CHANGING);
  });
}
