import type { RecordSources } from '../../domain/trades/matching.ts';
import type { StoredTrade } from '../../domain/trades/trade.ts';
import type { Transaction } from '../database.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { readCountedImports } from '../imports/import-rows.ts';
import { readRecordVersion } from './record-version.ts';
import { readTradePages, type TradePages } from './trade-pages.ts';
import { readStatedSplits } from './trade-rows.ts';
import { readTradedMarkets, type StampedMarkets } from './traded-symbols.ts';

/** The trades that count, with their splits and markets. */
export interface StoredRecord extends Omit<RecordSources, 'today'> {
  /** What lets the next read leave out all that has not changed. */
  stamped: { pages: TradePages; markets: StampedMarkets };
}

async function readParts(
  client: Transaction,
  ownerId: string,
  earlier?: StoredRecord['stamped'],
): Promise<StoredRecord> {
  const markets = await readTradedMarkets(client, ownerId, earlier?.markets);
  const pages = await readTradePages(client, ownerId, earlier?.pages);
  const imports = await readCountedImports(client, ownerId);
  const counted = new Set([null, ...imports.map(({ id }) => id)]);
  const trades: StoredTrade[] = [];
  for (const page of pages.values())
    trades.push(...page.trades.filter(({ importId }) => counted.has(importId)));
  return {
    trades,
    splits: await readStatedSplits(client, ownerId),
    markets: new Map([...markets].map(([symbol, { market }]) => [symbol, market])),
    stamped: { pages, markets },
  };
}

/**
 * As it stood at one moment: at `version`, or later. A long first read holds no transaction. Only if
 * the record changed meanwhile, which could show half of an import, is the rest read in a snapshot.
 */
export async function readStoredRecord(
  prisma: PrismaClient,
  { ownerId, version }: { ownerId: string; version: number },
  earlier?: StoredRecord,
): Promise<StoredRecord> {
  const stored = await readParts(prisma, ownerId, earlier?.stamped);
  if ((await readRecordVersion(prisma, ownerId)) === version) return stored;
  return prisma.$transaction((snapshot) => readParts(snapshot, ownerId, stored.stamped), {
    isolationLevel: 'RepeatableRead',
  });
}
