import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { historySchema } from '../../domain/market/history-schema.ts';
import type { PriceHistory } from '../../domain/market/price-history.ts';
import type { TradedMarket } from '../../domain/trades/traded-market.ts';
import type { Transaction } from '../database.ts';

const PAGE_ROWS = 20;

const marketSchema = historySchema
  .omit({ dividends: true })
  .extend({ headlines: z.array(z.object({ title: z.string(), publishedAt: z.number() })) });

export const marketColumn = (market: TradedMarket) => marketSchema.parse(market);

/** By symbol. A stamp is the transaction that last wrote the row. */
export type StampedMarkets = ReadonlyMap<string, { stamp: string; market: TradedMarket }>;

/** Reads only the rows that were written since `earlier`. A market that has not changed stays the same object. */
export async function readTradedMarkets(
  client: Transaction,
  ownerId: string,
  earlier: StampedMarkets = new Map(),
): Promise<StampedMarkets> {
  const stamps = await client.$queryRaw<{ symbol: string; stamp: string }[]>`
    SELECT symbol, xmin::text AS stamp FROM "TradedSymbol"
    WHERE "ownerId" = ${ownerId} AND market IS NOT NULL ORDER BY symbol`;
  const markets = new Map(earlier);
  const changed = stamps.filter(({ symbol, stamp }) => earlier.get(symbol)?.stamp !== stamp);
  while (changed.length > 0) {
    const symbols = changed.splice(0, PAGE_ROWS).map(({ symbol }) => symbol);
    const rows = await client.$queryRaw<{ symbol: string; stamp: string; json: string }[]>`
      SELECT symbol, xmin::text AS stamp, market::text AS json FROM "TradedSymbol"
      WHERE "ownerId" = ${ownerId} AND market IS NOT NULL AND symbol = ANY(${symbols})`;
    for (const { symbol, stamp, json } of rows) {
      const [before, read] = [earlier.get(symbol)?.market, marketSchema.parse(JSON.parse(json))];
      markets.set(symbol, {
        stamp,
        market: before && isDeepStrictEqual(before, read) ? before : read,
      });
    }
  }
  return new Map(
    stamps.flatMap(({ symbol }) => {
      const stamped = markets.get(symbol);
      return stamped ? [[symbol, stamped]] : [];
    }),
  );
}

const waitingSchema = z.array(
  z.object({
    ownerId: z.string(),
    symbol: z.string(),
    instrument: marketSchema.shape.instrument.nullable(),
    lastBar: marketSchema.shape.bars.element.nullable(),
  }),
);

/** Everyone's symbols that are to be asked for again later, with where their prices end. */
export async function readWaitingSymbols(client: Transaction) {
  const rows = await client.$queryRaw`
    SELECT "ownerId", symbol, market -> 'instrument' AS instrument, market -> 'bars' -> -1 AS "lastBar"
    FROM "TradedSymbol" WHERE "dueAt" > ${new Date()}`;
  return waitingSchema.parse(rows);
}

const tradingDaysSchema = z.array(
  z.object({
    symbol: z.string(),
    days: z.tuple([z.string()], z.string()),
  }),
);

/** For each symbol, oldest first. It takes in every stored trade, whether or not that counts. */
export async function readTradingDays(client: Transaction, ownerId: string, symbols: string[]) {
  const rows = await client.$queryRaw`
    SELECT symbol, json_agg("tradeDate" ORDER BY "tradeDate") AS days
    FROM (SELECT DISTINCT symbol, "tradeDate" FROM "Trade" WHERE "ownerId" = ${ownerId} AND symbol = ANY(${symbols})) daily
    GROUP BY symbol`;
  return tradingDaysSchema.parse(rows);
}

/** Has the market asked again about symbols whose trades have changed. */
export async function markSymbolsDue(
  transaction: Transaction,
  ownerId: string,
  symbols: Iterable<string | null>,
): Promise<void> {
  const named = [...new Set(symbols)].filter((symbol) => symbol !== null);
  await transaction.$executeRaw`
    INSERT INTO "TradedSymbol" ("ownerId", symbol, "dueAt")
    SELECT ${ownerId}, symbol, ${new Date()} FROM unnest(${named}::text[]) AS symbol
    ON CONFLICT ("ownerId", symbol) DO UPDATE SET "dueAt" = EXCLUDED."dueAt"`;
}

/** A fill's result cannot wait for its symbol's turn: without a split it would be wrong many times over. */
export async function saveSplitsNow(
  transaction: Transaction,
  ownerId: string,
  { instrument, splits }: PriceHistory,
): Promise<void> {
  const where = { ownerId_symbol: { ownerId, symbol: instrument.symbol } };
  const { market } = await transaction.tradedSymbol.findUniqueOrThrow({ where });
  if (market !== null && marketSchema.parse(market).splits.at(-1)?.date === splits.at(-1)?.date)
    return;
  const data = { market: marketColumn({ instrument, splits, bars: [], headlines: [] }) };
  await transaction.tradedSymbol.update({ where, data });
}
