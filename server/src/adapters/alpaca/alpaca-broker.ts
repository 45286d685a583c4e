import { z } from 'zod';
import type { BrokerOrder, OrderReport } from '../../domain/orders/order.ts';
import type { AlpacaConnection } from '../../ports/alpaca-connection.ts';
import type { Broker, Submission } from '../../ports/broker.ts';
import { accountReply, positionsReply } from './account-reply.ts';
import { createAlpacaClient, type AlpacaOptions } from './alpaca-client.ts';
import { AlpacaFailure } from './alpaca-failure.ts';
import { orderReply } from './order-reply.ts';
import { orderRequest } from './order-request.ts';
import { refusalOf } from './refusals.ts';

const PAGE_SIZE = 500;

/** Turns Alpaca's own refusal with one of these statuses into null. A proxy's page is not one. */
const nullOn =
  (...statuses: (number | null)[]) =>
  (error: unknown): null => {
    if (error instanceof AlpacaFailure && error.said && statuses.includes(error.status))
      return null;
    throw error;
  };

/** A 408 is a timeout like any other. */
const provesNoOrder = ({ status }: AlpacaFailure) =>
  status !== null && status >= 400 && status < 500 && status !== 408;

/** Its code is shared with other bad input, so only the words tell. */
const isDuplicate = ({ said }: AlpacaFailure) => /client.order.id.*unique/i.test(said ?? '');

const replyAbout = (clientOrderId: string) =>
  orderReply.refine((report) => report.clientOrderId === clientOrderId);

export function createAlpacaBroker(connection: AlpacaConnection, options: AlpacaOptions): Broker {
  const { barred, once, retrying } = createAlpacaClient(connection, options);

  const find = (clientOrderId: string) =>
    retrying(replyAbout(clientOrderId), ({ orders }) =>
      orders.getOrderByClientOrderId({ clientOrderId }),
    ).catch(nullOn(404));

  async function submit(order: BrokerOrder): Promise<Submission> {
    if (barred) return { outcome: 'REFUSED', reason: barred };
    try {
      const report = await once(replyAbout(order.clientOrderId), ({ orders }) =>
        orders.postOrder({ createOrderRequest: orderRequest(order) }),
      );
      return { outcome: 'TAKEN', report };
    } catch (error) {
      if (!(error instanceof AlpacaFailure)) throw error;
      if (!isDuplicate(error)) {
        const { message: reason, passing } = error;
        if (!provesNoOrder(error)) return { outcome: 'UNKNOWN', reason };
        return { outcome: 'REFUSED', reason, ...(passing && { passing }) };
      }
      const report = await find(order.clientOrderId).catch(() => null);
      if (report) return { outcome: 'TAKEN', report };
      return { outcome: 'UNKNOWN', reason: 'Alpaca has this order, but does not show it yet.' };
    }
  }

  async function openOrders(): Promise<OrderReport[]> {
    const byId = new Map<string, OrderReport>();
    let beforeOrderId: string | undefined;
    for (;;) {
      const query = { status: 'open', direction: 'desc', limit: PAGE_SIZE, beforeOrderId } as const;
      const page = await retrying(z.array(orderReply), ({ orders }) => orders.getAllOrders(query));
      const known = byId.size;
      for (const report of page) byId.set(report.brokerOrderId, report);
      if (page.length < PAGE_SIZE || byId.size === known) break;
      beforeOrderId = page.at(-1)?.brokerOrderId;
    }
    // The list can lag behind an order's end.
    return [...byId.values()].filter(({ status }) =>
      ['ACCEPTED', 'PARTIALLY_FILLED'].includes(status),
    );
  }

  return {
    refusalOf,
    submit,
    find,
    openOrders,
    async readAccount() {
      const account = await retrying(accountReply, ({ accounts }) => accounts.getAccount());
      const positions = await retrying(positionsReply, (apis) =>
        apis.positions.getAllOpenPositions(),
      );
      return { ...account, positions };
    },
    async cancel(orderId) {
      await retrying(z.unknown(), ({ orders }) => orders.deleteOrderByOrderID({ orderId })).catch(
        nullOn(404, 422),
      );
    },
  };
}
