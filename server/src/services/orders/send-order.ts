import { createHash } from 'node:crypto';
import { nullIfExpected } from '../../domain/failures/refusals.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { MINUTE_MS, SECOND_MS, type Instant } from '../../domain/time/instant.ts';
import type { Broker, Submission } from '../../ports/broker.ts';
import type { OrderDesk } from './order-desk.ts';
import { recordConclusion, recordReport } from './record-progress.ts';

/** A process that stalls for longer sends nothing, since another may be about to give the order up. */
const SEND_WITHIN_MS = 30 * SECOND_MS;
/** Well past that, the deadline of a send, and the second that a broker may take to show an order. */
const SHOWS_WITHIN_MS = MINUTE_MS;

/** Whether a look-up begun at this real time would find the order, if the broker had it. */
export function isOverdue({ sentAt }: StoredOrder, lookedAt: Instant): boolean {
  return lookedAt - sentAt >= SHOWS_WITHIN_MS;
}

/** The same parts always give the same id, which a broker takes only once. */
export function clientOrderIdOf(...parts: string[]): string {
  return `candor-${createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 40)}`;
}

const TOO_LATE: Submission = {
  outcome: 'REFUSED',
  reason: 'Candor was held up for over 30 seconds after checking it, and so did not send it.',
  passing: true,
};

/** Hands a stored intent to its broker, and records the answer or that there was none. */
export async function sendOrder(
  desk: OrderDesk,
  broker: Broker,
  intent: StoredOrder,
): Promise<StoredOrder> {
  const late = desk.trading.realClock.now() - intent.sentAt > SEND_WITHIN_MS;
  const answer = late ? TOO_LATE : await broker.submit(intent);
  if (answer.outcome === 'TAKEN') return recordReport(desk, intent, answer.report);
  // No trader is at hand to try a protective stop again, so it waits for `resendStop`.
  if (answer.outcome === 'REFUSED' && answer.passing && intent.protectsId !== null) return intent;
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
