import { tradesCsv } from '../../domain/imports/trade-export.ts';
import { findTrades, type JournalFilter } from '../../domain/trades/journal.ts';
import type { Desk } from '../desk.ts';
import { paced } from '../pace.ts';

export async function exportTrades(
  { records }: Pick<Desk, 'records'>,
  ownerId: string,
  filter: JournalFilter,
): Promise<string> {
  const record = await records.read(ownerId);
  return paced(tradesCsv(findTrades(record, filter, { sort: 'DATE', direction: 'ASC' })));
}
