import type { Prisma } from '../../db/generated/prisma/client.ts';
import { readOrders } from '../../db/orders/order-rows.ts';
import type { Context } from '../context.ts';
import { itemLoader, listLoader } from '../loaders.ts';

/** Oldest first. */
const ownOrders = ({ desk, viewer }: Context, where: Prisma.OrderWhereInput) =>
  readOrders(desk.prisma, { where: { ...where, ownerId: viewer.id } });

export const loadOrder = itemLoader(
  (context, ids) => ownOrders(context, { id: { in: ids } }),
  (order) => order.id,
);

export const loadProtectiveStop = itemLoader(
  (context, ids) => ownOrders(context, { protectsId: { in: ids } }),
  (order) => order.protectsId,
);

export const loadDecisionOrders = listLoader(
  (context, ids) => ownOrders(context, { decisionId: { in: ids } }),
  (order) => order.decisionId,
);

export const loadSessionOrders = listLoader(
  (context, ids) => ownOrders(context, { autopilotSessionId: { in: ids } }),
  (order) => order.autopilotSessionId,
);

/** Oldest first. */
export const loadFills = listLoader(
  ({ desk, viewer }, ids) =>
    desk.prisma.trade.findMany({
      where: { orderId: { in: ids }, ownerId: viewer.id },
      select: { id: true, orderId: true },
      orderBy: { position: 'asc' },
    }),
  (fill) => fill.orderId,
);
