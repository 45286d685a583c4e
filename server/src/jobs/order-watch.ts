import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '../domain/time/instant.ts';
import type { OrderDesk } from '../services/orders/order-desk.ts';
import { followOpenOrders, reconcileAll } from '../services/orders/reconcile.ts';

const RECONCILE_EVERY_MS = 15 * MINUTE_MS;
const FOLLOW_EVERY_MS = 2 * SECOND_MS;

/** Reconciles at once and then at intervals, and follows open orders in between. Each process may. */
export function startOrderWatch(desk: OrderDesk): {
  /** Resolves when the first reconciliation is over. */
  reconciled: Promise<void>;
  stop: () => Promise<void>;
} {
  const stopping = new AbortController();
  const { signal } = stopping;
  const { realClock } = desk.trading;
  let firstIsOver: () => void;
  const reconciled = new Promise<void>((resolve) => (firstIsOver = resolve));

  async function watch(): Promise<void> {
    let reconciledAt = -Infinity;
    while (!signal.aborted) {
      const startedAt = realClock.now();
      try {
        if (startedAt - reconciledAt < RECONCILE_EVERY_MS) await followOpenOrders(desk);
        else await reconcileAll(desk).then(() => (reconciledAt = startedAt));
        firstIsOver();
      } catch (err) {
        desk.logger.warn({ err }, 'Cannot look at the open orders');
      }
      await sleep(FOLLOW_EVERY_MS, null, { signal }).catch(() => {});
    }
  }

  const watching = watch();
  return {
    reconciled,
    stop() {
      stopping.abort();
      return watching;
    },
  };
}
