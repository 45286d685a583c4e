import { readStatedSplits } from '../../db/trades/trade-rows.ts';
import { tradesCsv } from '../../domain/imports/trade-export.ts';
import { findTrades, type JournalFilter } from '../../domain/trades/journal.ts';
import { paced } from '../../ports/pace.ts';
import type { Desk } from '../desk.ts';

export async function exportTrades(
  { prisma, records }: Pick<Desk, 'prisma' | 'records'>,
  ownerId: string,
  filter: JournalFilter,
): Promise<string> {
  const record = await records.read(ownerId);
  const trades = findTrades(record, filter, { sort: 'DATE', direction: 'ASC' });
  return paced(tradesCsv(trades, await readStatedSplits(prisma, ownerId)));
}
