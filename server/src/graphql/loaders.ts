// These batch what one response asks for, and never cache: one context serves a whole subscription.
import DataLoader from 'dataloader';
import type { Context } from './context.ts';

type Read<Item> = (context: Context, keys: string[]) => Promise<readonly Item[]>;

/** Gives the items of a key, in the order in which they were read. */
export function listLoader<Item>(read: Read<Item>, keyOf: (item: Item) => string | null) {
  const loaders = new WeakMap<Context, DataLoader<string, Item[]>>();
  return (context: Context, key: string): Promise<Item[]> => {
    async function batch(keys: readonly string[]) {
      const groups = new Map<string | null, Item[]>(keys.map((one) => [one, []]));
      for (const item of await read(context, [...new Set(keys)]))
        groups.get(keyOf(item))?.push(item);
      return keys.map((one) => groups.get(one) ?? []);
    }
    const loader = loaders.get(context) ?? new DataLoader(batch, { cache: false });
    loaders.set(context, loader);
    return loader.load(key);
  };
}

/** Gives the one item of a key. No key is no item, and no read. */
export function itemLoader<Item>(read: Read<Item>, keyOf: (item: Item) => string | null) {
  const load = listLoader(read, keyOf);
  return async (context: Context, key: string | null | undefined): Promise<Item | null> =>
    key ? ((await load(context, key))[0] ?? null) : null;
}

/** Fields that ask at the same time share one read. */
export function sharedRead<Value>(read: (context: Context) => Promise<Value>) {
  const inFlight = new WeakMap<Context, Promise<Value>>();
  return (context: Context): Promise<Value> => {
    const reading = inFlight.get(context) ?? read(context).finally(() => inFlight.delete(context));
    inFlight.set(context, reading);
    return reading;
  };
}

/** In the order given, without any that is gone or not the viewer's. */
export async function present<Item>(loads: Promise<Item | null>[]): Promise<Item[]> {
  return (await Promise.all(loads)).filter((item) => item !== null);
}
