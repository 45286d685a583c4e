import { z } from 'zod';
import {
  EMOTIONAL_TAGS,
  SIDES,
  type Execution,
  type StatedSplit,
  type StoredTrade,
} from '../../domain/trades/trade.ts';
import { dayFrom, decimalFrom, instantFrom, moneyFrom, toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type { Prisma, Trade as TradeRow } from '../generated/prisma/client.ts';

/** Small enough that the embedded database, which does one thing at a time, keeps answering. */
const PAGE_ROWS = 2000;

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

const text = z.string().nullable();
const rowSchema = z.object({
  id: z.string(),
  position: z.number(),
  account: text,
  symbol: text,
  isin: text,
  name: text,
  side: z.enum(SIDES),
  short: z.boolean().nullable(),
  quantity: z.string(),
  currency: z.string(),
  price: z.string(),
  fee: text,
  feeCurrency: text,
  tradeDate: z.string(),
  executedAt: z.number().nullable(),
  retagged: z.boolean(),
  ownTag: z.enum(EMOTIONAL_TAGS).nullable(),
  note: text,
  importId: text,
  orderId: text,
  accountId: text,
  practiceId: text,
  byAutopilot: z.boolean(),
});

function tradeFrom(row: z.infer<typeof rowSchema>): StoredTrade {
  const {
    id,
    account,
    symbol,
    isin,
    name,
    side,
    short,
    quantity,
    tradeDate,
    executedAt,
    importId,
    note,
  } = row;
  const { currency, fee, orderId, accountId, practiceId, byAutopilot } = row;
  return {
    id,
    account,
    symbol,
    isin,
    name,
    side,
    short,
    quantity,
    tradeDate,
    executedAt,
    importId,
    note,
    price: { amount: row.price, currency },
    fee: fee === null ? null : { amount: fee, currency: row.feeCurrency ?? currency },
    paper:
      orderId !== null && accountId !== null
        ? { orderId, accountId, practiceId, byAutopilot }
        : null,
    own: row.retagged ? { tag: row.ownTag } : null,
  };
}

/** One page as one JSON text, which is several times quicker than as many rows. */
async function readPage(client: Transaction, ownerId: string, after: number) {
  const [page] = await client.$queryRaw<{ rows: string | null }[]>`
    SELECT json_agg(page ORDER BY position)::text AS rows FROM (
      SELECT t.id, t.position, t.account, t.symbol, t.isin, t.name, t.side, t.short, t.currency, t."feeCurrency",
        trim_scale(t.quantity)::text AS quantity, trim_scale(t.price)::text AS price, trim_scale(t.fee)::text AS fee,
        t."tradeDate", extract(epoch FROM t."executedAt") * 1000 AS "executedAt",
        t.retagged, t."ownTag", t.note, t."importId", t."orderId", o."accountId", a."practiceId",
        o."autopilotSessionId" IS NOT NULL AS "byAutopilot"
      FROM (SELECT * FROM "Trade" WHERE "ownerId" = ${ownerId} AND position > ${after} ORDER BY position LIMIT ${PAGE_ROWS}) t
      LEFT JOIN "Order" o ON o.id = t."orderId"
      LEFT JOIN "PaperAccount" a ON a.id = o."accountId"
    ) page`;
  return z.array(rowSchema).parse(JSON.parse(page?.rows ?? '[]'));
}

/** In the order of storing. It takes several reads, so the caller checks that nothing changed meanwhile. */
export async function readStoredTrades(
  client: Transaction,
  ownerId: string,
): Promise<StoredTrade[]> {
  const imports = await client.tradeImport.findMany({
    where: { ownerId, complete: true },
    select: { id: true },
  });
  const counted = new Set([null, ...imports.map(({ id }) => id)]);
  const trades: StoredTrade[] = [];
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows = await readPage(client, ownerId, after);
    trades.push(...rows.filter(({ importId }) => counted.has(importId)).map(tradeFrom));
    after = rows[PAGE_ROWS - 1]?.position;
  }
  return trades;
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
