import type { Trade } from '../../domain/trades/trade.ts';
import { dayFrom, instantFrom, moneyFrom, toColumn } from '../columns.ts';
import type { Prisma, PrismaClient } from '../generated/prisma/client.ts';

export function tradeRow(ownerId: string, trade: Trade): Prisma.TradeCreateManyInput {
  return {
    ...trade,
    ownerId,
    currency: trade.price.currency,
    price: trade.price.amount,
    tradeDate: toColumn(trade.tradeDate),
    executedAt: toColumn(trade.executedAt),
    entryPrice: trade.entryPrice?.amount ?? null,
    pnl: trade.pnl?.amount ?? null,
  };
}

/** Oldest first. */
export async function readTrades(prisma: PrismaClient, ownerId: string): Promise<Trade[]> {
  const rows = await prisma.trade.findMany({
    where: { ownerId },
    orderBy: [{ tradeDate: 'asc' }, { id: 'asc' }],
  });
  return rows.map((row) => ({
    ...row,
    quantity: row.quantity.toFixed(),
    price: moneyFrom(row.price, row.currency),
    tradeDate: dayFrom(row.tradeDate),
    executedAt: instantFrom(row.executedAt),
    entryPrice: moneyFrom(row.entryPrice, row.currency),
    pnl: moneyFrom(row.pnl, row.currency),
  }));
}
