import type { DecisionToOrder } from '../../domain/orders/decision-guards.ts';
import { dayFrom, moneyFrom } from '../columns.ts';
import type { Transaction } from '../database.ts';
import { IS_OPEN } from './order-rows.ts';

export async function readDecisionsToOrder(
  client: Transaction,
  ownerId: string,
  ids: string[],
): Promise<(DecisionToOrder & { id: string })[]> {
  const rows = await client.decision.findMany({
    where: { id: { in: ids }, ownerId },
    include: {
      run: { select: { replay: true } },
      riskFlags: { where: { rule: 'NOT_HELD' }, select: { rank: true } },
      orders: { where: { OR: [IS_OPEN, { filledQuantity: { gt: 0 } }] }, select: { id: true } },
    },
  });
  return rows.map((row) => ({
    id: row.id,
    symbol: row.symbol,
    asOf: row.asOf.getTime(),
    price: moneyFrom(row.price, row.currency),
    priceDate: dayFrom(row.priceDate),
    stop: moneyFrom(row.stop, row.currency),
    finalAction: row.finalAction,
    finalSize: row.finalSize,
    replay: row.run.replay,
    avoid: row.riskFlags.length > 0,
    ordered: row.orders.length > 0,
  }));
}

export async function readDecisionToOrder(
  client: Transaction,
  ownerId: string,
  id: string,
): Promise<DecisionToOrder | null> {
  return (await readDecisionsToOrder(client, ownerId, [id]))[0] ?? null;
}
