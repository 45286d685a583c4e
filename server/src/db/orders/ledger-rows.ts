import { LRUCache } from 'lru-cache';
import type { LedgerEntry } from '../../domain/ledger/ledger.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import { remembered } from '../../domain/work/remembered.ts';
import { dayFrom } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type * as rows from '../generated/prisma/client.ts';

/** Small enough that the embedded database, which does one thing at a time, keeps answering. */
const PAGE_ROWS = 2000;
/** Over all accounts. */
const KEPT_ENTRIES = 200_000;

/** By account. */
const keptOn = remembered(
  (_prisma: rows.PrismaClient) =>
    new LRUCache<string, readonly LedgerEntry[]>({
      maxSize: KEPT_ENTRIES,
      sizeCalculation: ({ length }) => Math.min(length + 1, KEPT_ENTRIES),
      // So that an erased account's entries do not stay in memory.
      ttl: DAY_MS,
      ttlAutopurge: true,
      updateAgeOnGet: true,
    }),
);

export function entryFrom(row: rows.LedgerEntry): LedgerEntry {
  const { key, kind, symbol, currency, rateSource } = row;
  return {
    key,
    kind,
    symbol,
    currency,
    rateSource,
    date: dayFrom(row.date),
    at: row.at.getTime(),
    quantity: row.quantity.toFixed(),
    price: row.price.toFixed(),
    rate: row.rate.toFixed(),
  };
}

/**
 * In the order of writing. A ledger only grows, so only its new entries are read, and with none it is
 * the same list as before. `client` is a transaction that has yet to write to it, if there is one.
 */
export async function readLedger(
  prisma: rows.PrismaClient,
  accountId: string,
  client: Transaction = prisma,
): Promise<readonly LedgerEntry[]> {
  const kept = keptOn(prisma);
  let entries = kept.get(accountId) ?? [];
  for (let more = true; more;) {
    const found = await client.ledgerEntry.findMany({
      where: { accountId, rank: { gte: entries.length, lt: entries.length + PAGE_ROWS } },
      orderBy: { rank: 'asc' },
    });
    if (found.length > 0) entries = [...entries, ...found.map(entryFrom)];
    more = found.length === PAGE_ROWS;
  }
  const other = kept.get(accountId);
  if (other?.length === entries.length) return other;
  kept.set(accountId, entries);
  return entries;
}
