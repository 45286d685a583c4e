import DataLoader from 'dataloader';
import type { TradeRecord } from '../../domain/trades/matching.ts';
import { indexOf } from '../../domain/trades/record-index.ts';
import type { Trade } from '../../domain/trades/trade.ts';
import type { Context } from '../context.ts';

const loaders = new WeakMap<Context, DataLoader<true, TradeRecord>>();

/** The viewer's. Batched, so that a page of rows asks for its version once. */
export function loadRecord(context: Context): Promise<TradeRecord> {
  const read = async (keys: readonly unknown[]) => {
    const record = await context.desk.records.read(context.viewer.id);
    return keys.map(() => record);
  };
  const loader = loaders.get(context) ?? new DataLoader(read, { cache: false });
  loaders.set(context, loader);
  return loader.load(true);
}

/** In the order given, without any that is gone or not the viewer's. */
export async function loadTrades(context: Context, ids: readonly string[]): Promise<Trade[]> {
  const { trades } = indexOf(await loadRecord(context));
  return ids.flatMap((id) => trades.get(id) ?? []);
}
