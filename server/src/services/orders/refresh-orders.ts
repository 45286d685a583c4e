import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import { IS_OPEN, readOrders } from '../../db/orders/order-rows.ts';
import type { BrokerAccount } from '../../domain/orders/account.ts';
import type { OrderReport } from '../../domain/orders/order.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { UNCONFIRMED_STATUSES } from '../../domain/orders/transitions.ts';
import type { OrderDesk } from './order-desk.ts';
import { brokerOf } from './paper-accounts.ts';
import { resendStop } from './protective-stops.ts';
import { recordConclusion, recordReport, type Conclusion } from './record-progress.ts';
import { isOverdue } from './send-order.ts';

/** How many orders that were given up a reconciliation looks for again, newest first. */
const GIVEN_UP_LOOKS = 20;

const NEVER_ARRIVED: Conclusion = {
  status: 'REJECTED',
  reason: 'It never reached the broker, which still had no record of it a minute later.',
  givenUp: true,
};
const FORGOTTEN: Conclusion = {
  status: 'CANCELLED',
  reason: 'The broker no longer knows it.',
  givenUp: true,
};

export interface Refreshed {
  /** Open at the broker, and not this account's. */
  foreign: OrderReport[];
  /** Open here, and unknown to the broker when it should long have shown there. */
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
  const lookedAt = desk.trading.realClock.now();
  const listed =
    orders.length > 0 || account.broker !== 'BUILT_IN' ? await broker.openOrders() : [];

  const reported: { order: StoredOrder; report: OrderReport }[] = [];
  const missing: StoredOrder[] = [];
  for (const order of orders) {
    const inList = listed.find((one) => one.clientOrderId === order.clientOrderId);
    const report =
      depth === 'follow' && inList ? inList : ((await broker.find(order.clientOrderId)) ?? inList);
    if (report) reported.push({ order, report });
    else if (!order.givenUp && isOverdue(order, lookedAt)) missing.push(order);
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

/** Takes orders that the broker does not know, and its account as read since, which is still this one. */
export async function settleMissing(
  desk: OrderDesk,
  row: PaperAccount,
  account: BrokerAccount,
  missing: StoredOrder[],
): Promise<void> {
  for (const order of missing) {
    if (!UNCONFIRMED_STATUSES.includes(order.status))
      await recordConclusion(desk, order, FORGOTTEN);
    else if (order.protectsId === null) await recordConclusion(desk, order, NEVER_ARRIVED);
    else await resendStop(desk, brokerOf(desk, row), account, order);
  }
}
