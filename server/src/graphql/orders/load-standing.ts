import { readStanding } from '../../services/orders/read-account.ts';
import type { Context } from '../context.ts';

export type AccountStanding = Awaited<ReturnType<typeof readStanding>>;

const inFlight = new WeakMap<Context, Map<boolean, Promise<AccountStanding>>>();

/** Fields that ask at the same time share one read of the broker. Nothing is kept after it. */
export function loadStanding(context: Context, simulated: boolean): Promise<AccountStanding> {
  const reads = inFlight.get(context) ?? new Map<boolean, Promise<AccountStanding>>();
  const read =
    reads.get(simulated) ??
    readStanding(context.desk, context.viewer.id, simulated).finally(() => reads.delete(simulated));
  inFlight.set(context, reads.set(simulated, read));
  return read;
}
