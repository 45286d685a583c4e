import DataLoader from 'dataloader';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { findCalls } from '../../db/grading/call-rows.ts';
import type { Context } from '../context.ts';

/** Batched over one response and never cached, since one context serves a whole subscription. */
function loaderOf<Item>(
  read: (context: Context, keys: string[]) => Promise<Item[]>,
  keyOf: (item: Item) => string | null,
) {
  const loaders = new WeakMap<Context, DataLoader<string, Item | null>>();
  return (context: Context, key: string): Promise<Item | null> => {
    async function batch(keys: readonly string[]) {
      const items = await read(context, [...new Set(keys)]);
      const byKey = new Map(items.map((item) => [keyOf(item), item]));
      return keys.map((one) => byKey.get(one) ?? null);
    }
    const loader = loaders.get(context) ?? new DataLoader(batch, { cache: false });
    loaders.set(context, loader);
    return loader.load(key);
  };
}

export function ownCalls({ desk, viewer }: Context, where: Prisma.RecordedCallWhereInput) {
  return findCalls(desk.prisma, { where: { ...where, ownerId: viewer.id } }, desk.clock.now());
}

export const loadCallOf = loaderOf(
  (context, ids) => ownCalls(context, { decisionId: { in: ids } }),
  (call) => call.decisionId,
);

export const loadDecision = loaderOf(
  ({ reader }, ids) => reader.decisions(ids),
  (decision) => decision.id,
);
