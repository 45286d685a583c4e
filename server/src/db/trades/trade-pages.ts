import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { EMOTIONAL_TAGS, SIDES, type StoredTrade } from '../../domain/trades/trade.ts';
import type { Transaction } from '../database.ts';
import { Prisma } from '../generated/prisma/client.ts';

/** How many positions a page spans. An edit costs the reading of one. */
const SPAN = Prisma.raw('500');
/** Small enough that the embedded database, which does one thing at a time, keeps answering. */
const READ_ROWS = 2000;

/** `xmin` is the transaction that wrote a row, so this differs after any write, whichever code made it. */
const STAMP = Prisma.sql`count(*) || ' ' || sum(hashtext(xmin::text))`;

/** By their numbers, in the order of storing. They include the trades of imports that do not count. */
export type TradePages = ReadonlyMap<number, { stamp: string | null; trades: StoredTrade[] }>;

const text = z.string().nullable();
const rowsSchema = z.array(
  z.object({
    id: z.string(),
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
    paper: z
      .object({
        orderId: z.string(),
        accountId: z.string(),
        practiceId: text,
        byAutopilot: z.boolean(),
      })
      .nullable(),
  }),
);

function tradeFrom(row: z.infer<typeof rowsSchema>[number]): StoredTrade {
  const { currency, fee } = row;
  return {
    id: row.id,
    account: row.account,
    symbol: row.symbol,
    isin: row.isin,
    name: row.name,
    side: row.side,
    short: row.short,
    quantity: row.quantity,
    price: { amount: row.price, currency },
    fee: fee === null ? null : { amount: fee, currency: row.feeCurrency ?? currency },
    tradeDate: row.tradeDate,
    executedAt: row.executedAt,
    paper: row.paper,
    importId: row.importId,
    own: row.retagged ? { tag: row.ownTag } : null,
    note: row.note,
  };
}

/** Each page as one JSON text, which is several times quicker than as many rows. */
function readPages(client: Transaction, ownerId: string, numbers: number[]) {
  return client.$queryRaw<{ number: number; stamp: string | null; rows: string | null }[]>`
    SELECT number, stamp, rows FROM unnest(${numbers}::int[]) number, LATERAL (
      SELECT ${STAMP} AS stamp, json_agg(page)::text AS rows FROM (
        SELECT xmin, id, account, symbol, isin, name, side, short, currency, "feeCurrency",
          trim_scale(quantity)::text AS quantity, trim_scale(price)::text AS price, trim_scale(fee)::text AS fee,
          "tradeDate", round(date_part('epoch', "executedAt") * 1000) AS "executedAt", retagged, "ownTag", note, "importId",
          CASE WHEN "orderId" IS NOT NULL THEN (
            SELECT json_build_object('orderId', o.id, 'accountId', a.id, 'practiceId', a."practiceId",
              'byAutopilot', o."autopilotSessionId" IS NOT NULL)
            FROM "Order" o JOIN "PaperAccount" a ON a.id = o."accountId" WHERE o.id = t."orderId") END AS paper
        FROM "Trade" t
        WHERE "ownerId" = ${ownerId} AND position >= number * ${SPAN} AND position < (number + 1) * ${SPAN}::bigint
        ORDER BY position) page) pages`;
}

function* inReads(pages: readonly { number: number; count: number }[]): Generator<number[]> {
  let [numbers, rows]: [number[], number] = [[], 0];
  for (const [index, { number, count }] of pages.entries()) {
    numbers.push(number);
    rows += count;
    if (rows < READ_ROWS && index < pages.length - 1) continue;
    yield numbers;
    [numbers, rows] = [[], 0];
  }
}

/** Reads only the pages that differ from `earlier`. A trade that has not changed stays the same object. */
export async function readTradePages(
  client: Transaction,
  ownerId: string,
  earlier: TradePages = new Map(),
): Promise<TradePages> {
  const stamps = await client.$queryRaw<{ number: number; count: number; stamp: string }[]>`
    SELECT position / ${SPAN} AS number, count(*)::int, ${STAMP} AS stamp
    FROM "Trade" WHERE "ownerId" = ${ownerId} GROUP BY 1 ORDER BY 1`;
  const pages = new Map(
    stamps.map(({ number }) => [number, earlier.get(number) ?? { stamp: null, trades: [] }]),
  );
  const changed = stamps.filter(({ number, stamp }) => pages.get(number)?.stamp !== stamp);
  for (const numbers of inReads(changed)) {
    for (const { number, stamp, rows } of await readPages(client, ownerId, numbers)) {
      const known = new Map(pages.get(number)?.trades.map((trade) => [trade.id, trade]));
      const trades = rowsSchema.parse(JSON.parse(rows ?? '[]')).map((row) => {
        const [before, trade] = [known.get(row.id), tradeFrom(row)];
        return before && isDeepStrictEqual(before, trade) ? before : trade;
      });
      pages.set(number, { stamp, trades });
    }
  }
  return pages;
}
