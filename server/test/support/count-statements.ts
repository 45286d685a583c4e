import { AsyncLocalStorage } from 'node:async_hooks';
import { Client, Pool } from 'pg';
import { z } from 'zod';

interface Tally {
  count: number;
  /** Those sent to a connection that had others waiting, which pg has deprecated. */
  queued: number;
}

const queueSchema = z
  .object({ _queryQueue: z.array(z.unknown()) })
  .transform(({ _queryQueue: queue }) => queue);

const counted = new AsyncLocalStorage<Tally>();

function watch(target: Pool | Client, counts: (args: unknown[]) => boolean): () => void {
  const original: unknown = Reflect.get(target, 'query');
  if (typeof original !== 'function') throw new Error('pg has no query method');
  Reflect.set(target, 'query', function (this: unknown, ...args: unknown[]): unknown {
    const tally = counted.getStore();
    if (tally && counts(args)) tally.count += 1;
    if (tally && this instanceof Client && queueSchema.parse(this).length > 0) tally.queued += 1;
    const result: unknown = Reflect.apply(original, this, args);
    return result;
  });
  return () => Reflect.set(target, 'query', original);
}

/** How many statements the work sends, leaving out the server's background jobs. */
export async function countStatements(work: () => Promise<unknown>): Promise<Tally> {
  const tally = { count: 0, queued: 0 };
  const undo = [
    watch(Pool.prototype, () => true),
    // The pool passes a statement on with a callback, and a transaction sends its own without.
    watch(Client.prototype, (args) => typeof args.at(-1) !== 'function'),
  ];
  try {
    await counted.run(tally, work);
  } finally {
    for (const restore of undo) restore();
  }
  return tally;
}
