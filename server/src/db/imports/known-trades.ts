import { z } from 'zod';
import { termsOf, type KnownTrade } from '../../domain/imports/duplicates.ts';
import { paperAccountName } from '../../domain/imports/trade-export.ts';
import { SIDES } from '../../domain/trades/trade.ts';
import type { Transaction } from '../database.ts';
import { BATCH_ROWS } from './import-rows.ts';

const text = z.string().nullable();
const pageSchema = z.array(
  z.object({
    position: z.number(),
    importId: text,
    fingerprint: text,
    account: text,
    accountId: text,
    symbol: text,
    isin: text,
    side: z.enum(SIDES),
    quantity: z.string(),
    price: z.string(),
    currency: z.string(),
    tradeDate: z.string(),
    executedAt: z.number().nullable(),
  }),
);

async function readPage(client: Transaction, ownerId: string, after: number) {
  const [page] = await client.$queryRaw<{ rows: string | null }[]>`
    SELECT json_agg(page ORDER BY position)::text AS rows FROM (
      SELECT t.position, t."importId", t.fingerprint, t.account, o."accountId", t.symbol, t.isin, t.side, t.currency,
        trim_scale(t.quantity)::text AS quantity, trim_scale(t.price)::text AS price,
        t."tradeDate", extract(epoch FROM t."executedAt") * 1000 AS "executedAt"
      FROM (SELECT * FROM "Trade" WHERE "ownerId" = ${ownerId} AND position > ${after} ORDER BY position LIMIT ${BATCH_ROWS}) t
      LEFT JOIN "Order" o ON o.id = t."orderId"
    ) page`;
  return pageSchema.parse(JSON.parse(page?.rows ?? '[]'));
}

/** The trades of those imports, and those of none. */
export async function readKnownTrades(
  client: Transaction,
  ownerId: string,
  importIds: readonly string[],
): Promise<KnownTrade[]> {
  const counted = new Set([null, ...importIds]);
  const known: KnownTrade[] = [];
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows = await readPage(client, ownerId, after);
    for (const row of rows) {
      if (!counted.has(row.importId)) continue;
      const account = row.account ?? paperAccountName(row.accountId ?? '');
      const terms = termsOf({
        ...row,
        account,
        price: { amount: row.price, currency: row.currency },
      });
      known.push({ position: row.position, fingerprint: row.fingerprint, terms });
    }
    after = rows[BATCH_ROWS - 1]?.position;
  }
  return known;
}
