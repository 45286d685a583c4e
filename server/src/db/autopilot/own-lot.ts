import type { OwnLot } from '../../domain/autopilot/stops.ts';
import { dayFrom } from '../columns.ts';
import type { Transaction } from '../database.ts';

/** Null where the autopilot has bought none of the symbol, or did so with no stop. */
export async function readOwnLot(
  client: Transaction,
  where: { accountId: string; symbol: string },
): Promise<OwnLot | null> {
  const buy = await client.order.findFirst({
    where: { ...where, side: 'BUY', autopilotSessionId: { not: null }, filledQuantity: { gt: 0 } },
    orderBy: { id: 'desc' },
    select: { id: true, decision: { select: { stop: true, priceDate: true } } },
  });
  if (!buy?.decision?.stop) return null;
  const trades = await client.trade.findMany({
    where: { order: where },
    orderBy: [{ executedAt: 'asc' }, { position: 'asc' }],
    select: { side: true, quantity: true, tradeDate: true, orderId: true },
  });
  const fills = trades.map(({ side, quantity, tradeDate, orderId }) => ({
    side,
    quantity: quantity.toFixed(),
    day: dayFrom(tradeDate),
    ofLot: orderId === buy.id,
  }));
  return {
    stop: buy.decision.stop.toFixed(),
    stopDay: dayFrom(buy.decision.priceDate),
    fills: fills.slice(fills.findIndex(({ ofLot }) => ofLot)),
  };
}
