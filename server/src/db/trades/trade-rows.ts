import type { Execution, StatedSplit } from '../../domain/trades/trade.ts';
import { dayFrom, decimalFrom, instantFrom, moneyFrom, toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type { Prisma, Trade as TradeRow } from '../generated/prisma/client.ts';

/** Not part of an import that is still being written, or being undone. */
export const COUNTS = {
  OR: [{ importId: null }, { import: { complete: true } }],
} satisfies Prisma.TradeWhereInput;

export function executionColumns(trade: Execution) {
  const { symbol, isin, name, side, short, quantity, price, fee } = trade;
  return {
    symbol,
    isin,
    name,
    side,
    short,
    quantity,
    currency: price.currency,
    price: price.amount,
    fee: fee?.amount ?? null,
    feeCurrency: fee?.currency ?? null,
    tradeDate: toColumn(trade.tradeDate),
    executedAt: toColumn(trade.executedAt),
  };
}

export function executionFrom(row: TradeRow): Execution {
  const { symbol, isin, name, side, short, currency } = row;
  return {
    symbol,
    isin,
    name,
    side,
    short,
    quantity: row.quantity.toFixed(),
    price: moneyFrom(row.price, currency),
    fee: moneyFrom(row.fee, row.feeCurrency ?? currency),
    tradeDate: dayFrom(row.tradeDate),
    executedAt: instantFrom(row.executedAt),
  };
}

export async function readStatedSplits(
  client: Transaction,
  ownerId: string,
): Promise<StatedSplit[]> {
  const rows = await client.statedSplit.findMany({
    where: { import: { ownerId, complete: true } },
    orderBy: { id: 'asc' },
  });
  return rows.map((row) => ({
    ...row,
    date: dayFrom(row.date),
    ratio: decimalFrom(row.ratio),
    addedShares: decimalFrom(row.addedShares),
  }));
}
