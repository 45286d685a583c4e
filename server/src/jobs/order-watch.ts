import { MINUTE_MS, SECOND_MS } from '../domain/time/instant.ts';
import type { OrderDesk } from '../services/orders/order-desk.ts';
import { followOpenOrders, reconcileAll } from '../services/orders/reconcile.ts';
import { repeat, type Job } from './repeat.ts';

const RECONCILE_EVERY_MS = 15 * MINUTE_MS;
const FOLLOW_EVERY_MS = 2 * SECOND_MS;

/** Reconciles at once and then at intervals, and follows open orders in between. Each process may. */
export function startOrderWatch(desk: OrderDesk): Job & {
  /** Resolves when the first reconciliation is over. */
  reconciled: Promise<void>;
} {
  const { realClock } = desk.trading;
  let firstIsOver: () => void;
  const reconciled = new Promise<void>((resolve) => (firstIsOver = resolve));
  let reconciledAt = -Infinity;

  async function look(): Promise<void> {
    const startedAt = realClock.now();
    if (startedAt - reconciledAt < RECONCILE_EVERY_MS) await followOpenOrders(desk);
    else await reconcileAll(desk).then(() => (reconciledAt = startedAt));
    firstIsOver();
  }

  const complaint = 'Cannot look at the open orders';
  return {
    reconciled,
    ...repeat({ pauseMs: FOLLOW_EVERY_MS, logger: desk.logger, complaint }, look),
  };
}
