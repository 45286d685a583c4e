import { findOrder, requireOrder } from '../../db/orders/order-rows.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { isOpen } from '../../domain/orders/transitions.ts';
import type { OrderDesk } from './order-desk.ts';
import { brokerOf, presentAccount } from './paper-accounts.ts';
import { readAccount } from './read-account.ts';
import { recordReport } from './record-progress.ts';

function ended(order: StoredOrder): StoredOrder {
  if (order.status === 'CANCELLED' || isOpen(order.status)) return order;
  throw new RefusedError(
    `That order cannot be cancelled: it has been ${order.status.toLowerCase()}.`,
  );
}

/** It may come back still open, where the broker takes a moment. Cancelling twice is harmless. */
export async function cancelOrder(
  desk: OrderDesk,
  ownerId: string,
  id: string,
): Promise<StoredOrder> {
  const known = await findOrder(desk.prisma, { id, ownerId });
  if (!known) throw new NotFoundError('You have no order with that id.');
  if (!isOpen(known.status)) return ended(known);
  const account = await presentAccount(desk, ownerId, isSimulated(known.symbol));
  if (account.id !== known.accountId)
    throw new RefusedError(
      'That order is in an account that is not in use now. Start Candor with the broker and the clock that it was placed under.',
    );

  const broker = brokerOf(desk, account);
  const brokerOrderId =
    known.brokerOrderId ?? (await broker.find(known.clientOrderId))?.brokerOrderId;
  if (brokerOrderId === undefined)
    throw new RefusedError('The broker has not confirmed that order yet. Try again in a minute.');
  await broker.cancel(brokerOrderId);
  const report = await broker.find(known.clientOrderId);
  // It may be too new to show, and have filled; or its account may have been reset.
  if (!report) await readAccount(desk, account);
  const order = await requireOrder(desk.prisma, id);
  return ended(report ? await recordReport(desk, order, report) : order);
}
