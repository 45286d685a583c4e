import type { Trade } from '../../domain/trades/trade.ts';
import { dayFrom, instantFrom, moneyFrom, toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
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
export function readTrades(prisma: PrismaClient, ownerId: string): Promise<Trade[]> {
  return findTrades(prisma, { where: { ownerId }, orderBy: [{ tradeDate: 'asc' }, { id: 'asc' }] });
}

export async function findTrades(
  client: Transaction,
  query: Pick<Prisma.TradeFindManyArgs, 'where' | 'orderBy'>,
): Promise<Trade[]> {
  const rows = await client.trade.findMany(query);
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
