import { createHash } from 'node:crypto';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import type { Broker } from '../../ports/broker.ts';
import type { OrderDesk } from './order-desk.ts';
import { nullIfExpected } from './read-pricing.ts';
import { recordConclusion, recordReport } from './record-progress.ts';

/** The same parts always give the same id, which a broker takes only once. */
export function clientOrderIdOf(...parts: string[]): string {
  return `candor-${createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 40)}`;
}

/** Hands a stored intent to its broker, and records the answer or that there was none. */
export async function sendOrder(
  desk: OrderDesk,
  broker: Broker,
  intent: StoredOrder,
): Promise<StoredOrder> {
  const answer = await broker.submit(intent);
  if (answer.outcome === 'TAKEN') return recordReport(desk, intent, answer.report);
  const status = answer.outcome === 'REFUSED' ? 'REJECTED' : 'UNKNOWN';
  const order = await recordConclusion(desk, intent, {
    status,
    reason: answer.reason,
    givenUp: false,
  });
  if (order.status !== 'UNKNOWN') return order;
  const report = await broker.find(order.clientOrderId).catch(nullIfExpected);
  return report ? recordReport(desk, order, report) : order;
}
