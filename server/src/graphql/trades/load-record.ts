import { tradesById } from '../../domain/trades/record-index.ts';
import type { Trade } from '../../domain/trades/trade.ts';
import type { Context } from '../context.ts';
import { sharedRead } from '../loaders.ts';

/** The viewer's. A page of rows asks for its version once. */
export const loadRecord = sharedRead(({ desk, viewer }) => desk.records.read(viewer.id));

/** In the order given, without any that is gone or not the viewer's. */
export async function loadTrades(context: Context, ids: readonly string[]): Promise<Trade[]> {
  const trades = tradesById(await loadRecord(context));
  return ids.flatMap((id) => trades.get(id) ?? []);
}
