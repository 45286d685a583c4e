import { MINUTE_MS, SECOND_MS } from '../domain/time/instant.ts';
import type { Desk } from '../services/desk.ts';
import type { OrderDesk } from '../services/orders/order-desk.ts';
import { followOpenOrders, reconcileAll } from '../services/orders/reconcile.ts';
import { leaseName } from './lease-name.ts';
import { repeat, type Job } from './repeat.ts';

const RECONCILE_EVERY_MS = 15 * MINUTE_MS;
const FOLLOW_EVERY_MS = 2 * SECOND_MS;
/** A little less, so that a lone worker is never turned away by its own rest. */
const REST_MS = 0.9 * FOLLOW_EVERY_MS;

/** Reconciles at once and then at intervals, and follows open orders in between. Each process may. */
export function startOrderWatch(desk: OrderDesk & Pick<Desk, 'leases'>): Job & {
  /** Resolves when the first reconciliation is over. */
  reconciled: Promise<void>;
} {
  const { realClock } = desk.trading;
  let firstIsOver: () => void;
  const reconciled = new Promise<void>((resolve) => (firstIsOver = resolve));
  let reconciledAt = -Infinity;

  // With the rest, more workers do not mean more requests to the broker.
  const follow = () =>
    desk.leases.ifFree(leaseName('open orders', desk), () => followOpenOrders(desk), REST_MS);

  async function look(): Promise<void> {
    const startedAt = realClock.now();
    if (startedAt - reconciledAt < RECONCILE_EVERY_MS) await follow();
    else await reconcileAll(desk).then(() => (reconciledAt = startedAt));
    firstIsOver();
  }

  const complaint = 'Cannot look at the open orders';
  return {
    reconciled,
    ...repeat({ pauseMs: FOLLOW_EVERY_MS, logger: desk.logger, complaint }, look),
  };
}
