import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import { requireOrder, underOrderLock, updateOrder } from '../../db/orders/order-rows.ts';
import { outdateRecord } from '../../db/trades/record-version.ts';
import { executionColumns } from '../../db/trades/trade-rows.ts';
import { markSymbolsDue, saveSplitsNow } from '../../db/trades/traded-symbols.ts';
import { nullIfExpected } from '../../domain/failures/refusals.ts';
import type { PriceHistory } from '../../domain/market/price-history.ts';
import type { OrderReport, OrderStatus } from '../../domain/orders/order.ts';
import { progressOf, type Fill, type OrderChange } from '../../domain/orders/progress.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { mayBecome } from '../../domain/orders/transitions.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { OrderDesk } from './order-desk.ts';

/** The one write to a stored order, with its event. */
async function changeOrder(
  transaction: Transaction,
  order: StoredOrder,
  change: OrderChange,
  tradeId?: string,
) {
  const { id, ownerId, symbol } = order;
  const changed = await updateOrder(transaction, order, change);
  await appendEvent(transaction, {
    topic: 'ORDER',
    subjectId: id,
    ownerId,
    symbols: [symbol],
    tradeId,
  });
  return changed;
}

async function saveTrade(
  transaction: Transaction,
  order: StoredOrder,
  fill: Fill,
  history: PriceHistory | null,
) {
  const { ownerId, symbol, side, currency, instrument } = order;
  const columns = executionColumns({
    symbol,
    isin: null,
    name: instrument.name,
    side,
    short: false,
    quantity: fill.quantity,
    price: { amount: fill.price, currency },
    fee: null,
    tradeDate: dayOf(fill.at, instrument.timeZone),
    executedAt: fill.at,
  });
  await outdateRecord(transaction, ownerId);
  await markSymbolsDue(transaction, ownerId, [symbol]);
  if (history) await saveSplitsNow(transaction, ownerId, history);
  const { id } = await transaction.trade.create({
    data: { ...columns, ownerId, orderId: order.id },
    select: { id: true },
  });
  return id;
}

/** Stores what is new in a broker's report: a fill's trade, the order and one event, together. */
export async function recordReport(
  { prisma, market }: OrderDesk,
  known: StoredOrder,
  report: OrderReport,
): Promise<StoredOrder> {
  const news = progressOf(known, report);
  if (!news) return known;
  const history =
    news.fill && known.side === 'SELL'
      ? await market.history(known.symbol).catch(nullIfExpected)
      : null;
  return underOrderLock(prisma, known.ownerId, async (transaction) => {
    const order = await requireOrder(transaction, known.id);
    const progress = progressOf(order, report);
    if (!progress) return order;
    const { change, fill } = progress;
    const tradeId = fill
      ? await saveTrade(transaction, order, fill, history?.value ?? null)
      : undefined;
    return changeOrder(transaction, order, change, tradeId);
  });
}

export interface Conclusion {
  status: OrderStatus;
  reason: string;
  givenUp: boolean;
}

/** What Candor concludes with no report to go by. Takes an order read under the lock. */
export async function conclude(
  transaction: Transaction,
  order: StoredOrder,
  conclusion: Conclusion,
) {
  const allowed = !order.givenUp && mayBecome(order, conclusion.status);
  return allowed ? changeOrder(transaction, order, conclusion) : order;
}

/** Does nothing if the broker has spoken since the order was read. */
export function recordConclusion(
  { prisma }: OrderDesk,
  known: StoredOrder,
  conclusion: Conclusion,
): Promise<StoredOrder> {
  return underOrderLock(prisma, known.ownerId, async (transaction) => {
    const order = await requireOrder(transaction, known.id);
    const answered = order.brokerOrderId !== known.brokerOrderId;
    return answered ? order : conclude(transaction, order, conclusion);
  });
}
