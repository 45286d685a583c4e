import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import { IS_OPEN, readOrders } from '../../db/orders/order-rows.ts';
import type { OrderReport } from '../../domain/orders/order.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { UNCONFIRMED_STATUSES } from '../../domain/orders/transitions.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { OrderDesk } from './order-desk.ts';
import { brokerOf } from './paper-accounts.ts';
import { recordConclusion, recordReport } from './record-progress.ts';
import { sendOrder } from './send-order.ts';

/** Well past the deadline of a send, and the second that a broker may take to show an order. */
export const GIVE_UP_AFTER_MS = MINUTE_MS;
/** How many orders that were given up a reconciliation looks for again, newest first. */
const GIVEN_UP_LOOKS = 20;

export interface Refreshed {
  /** Open at the broker, and not this account's. */
  foreign: OrderReport[];
  /** Open here, and unknown to the broker. */
  missing: StoredOrder[];
}

/**
 * Records what the broker says of every unfinished order, in the order of their fills. To follow
 * them, one listing serves for all that are still open; a reconciliation asks for each by its id.
 */
export async function refreshOrders(
  desk: OrderDesk,
  account: PaperAccount,
  depth: 'follow' | 'reconcile',
): Promise<Refreshed> {
  const { prisma } = desk;
  const accountId = account.id;
  const broker = brokerOf(desk, account);
  const orders = await readOrders(prisma, { where: { accountId, ...IS_OPEN } });
  if (depth === 'reconcile') {
    const where = { accountId, givenUp: true };
    orders.push(
      ...(await readOrders(prisma, { where, orderBy: { id: 'desc' }, take: GIVEN_UP_LOOKS })),
    );
  }
  const listed =
    orders.length > 0 || account.broker !== 'BUILT_IN' ? await broker.openOrders() : [];

  const reported: { order: StoredOrder; report: OrderReport }[] = [];
  const missing: StoredOrder[] = [];
  for (const order of orders) {
    const inList =
      depth === 'follow' && listed.find((one) => one.clientOrderId === order.clientOrderId);
    const report = inList || (await broker.find(order.clientOrderId));
    if (report) reported.push({ order, report });
    else if (!order.givenUp) missing.push(order);
  }
  reported.sort((one, other) => (one.report.filled?.at ?? 0) - (other.report.filled?.at ?? 0));
  for (const { order, report } of reported) await recordReport(desk, order, report);

  // Listed, yet not among those above: placed since, given up too soon, or someone else's.
  const others = listed.filter(
    (one) => !orders.some((order) => order.clientOrderId === one.clientOrderId),
  );
  const where = { accountId, clientOrderId: { in: others.map((one) => one.clientOrderId) } };
  const own = others.length > 0 ? await readOrders(prisma, { where }) : [];
  const foreign: OrderReport[] = [];
  for (const report of others) {
    const order = own.find((one) => one.clientOrderId === report.clientOrderId);
    if (order) await recordReport(desk, order, report);
    else foreign.push(report);
  }
  return { foreign, missing };
}

/** Takes orders that the broker, holding this very account, does not know. */
export async function settleMissing(
  desk: OrderDesk,
  account: PaperAccount,
  missing: StoredOrder[],
): Promise<void> {
  const overdue = missing.filter(
    ({ status, sentAt }) =>
      UNCONFIRMED_STATUSES.includes(status) &&
      desk.trading.realClock.now() - sentAt >= GIVE_UP_AFTER_MS,
  );
  for (const order of overdue) {
    // A stop is as good late as on time, and its client id keeps it from being taken twice.
    if (order.protectsId !== null && order.status === 'PENDING') {
      await sendOrder(desk, brokerOf(desk, account), order);
      continue;
    }
    const reason = 'It never reached the broker, which still had no record of it a minute later.';
    await recordConclusion(desk, order, { status: 'REJECTED', reason, givenUp: true });
  }
}
