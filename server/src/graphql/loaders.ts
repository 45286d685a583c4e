import DataLoader from 'dataloader';
import type { Context } from './context.ts';

/** Gives a value for each key, in their order. */
type Batch<Key, Value> = (context: Context, keys: readonly Key[]) => Promise<readonly Value[]>;
type Read<Item> = (context: Context, keys: string[]) => Promise<readonly Item[]>;

/** Reads together what one response asks for, and keeps it only if the context `keepsReads`. */
export function batchLoader<Key, Value>(batch: Batch<Key, Value>, maxBatchSize = Infinity) {
  const loaders = new WeakMap<Context, DataLoader<Key, Value>>();
  return (context: Context, key: Key): Promise<Value> => {
    const loader =
      loaders.get(context) ??
      new DataLoader<Key, Value>((keys) => batch(context, keys), {
        cache: context.keepsReads,
        maxBatchSize,
      });
    loaders.set(context, loader);
    return loader.load(key);
  };
}

/** Gives the items of a key, in the order in which they were read. */
export function listLoader<Item>(read: Read<Item>, keyOf: (item: Item) => string | null) {
  return batchLoader(async (context, keys: readonly string[]) => {
    const groups = new Map<string | null, Item[]>(keys.map((key) => [key, []]));
    for (const item of await read(context, [...new Set(keys)])) groups.get(keyOf(item))?.push(item);
    return keys.map((key) => groups.get(key) ?? []);
  });
}

/** Gives the one item of a key. No key is no item, and no read. */
export function itemLoader<Item>(read: Read<Item>, keyOf: (item: Item) => string | null) {
  const load = listLoader(read, keyOf);
  return async (context: Context, key: string | null | undefined): Promise<Item | null> =>
    key ? ((await load(context, key))[0] ?? null) : null;
}

/** Fields that ask at the same time share one read. */
export function sharedRead<Value>(read: (context: Context) => Promise<Value>) {
  const load = batchLoader(async (context, asks: readonly true[]) => {
    const value = await read(context);
    return asks.map(() => value);
  });
  return (context: Context): Promise<Value> => load(context, true);
}

/** In the order given, without any that is gone or not the viewer's. */
export async function present<Item>(loads: Promise<Item | null>[]): Promise<Item[]> {
  return (await Promise.all(loads)).filter((item) => item !== null);
}
