import type { ClientBase } from 'pg';
import { z } from 'zod';
import { readChecks, readTables } from '../../server/src/db/backups/catalogue.ts';
import { withClient } from '../../server/src/db/with-client.ts';
import { DEMO_SEED_MOVE } from '../../server/src/services/demo/seed-demo.ts';
import { apiOf } from '../../server/test/support/api.ts';
import { mutate } from '../../server/test/support/mutate.ts';
import { HEADER, importerOf } from '../../server/test/support/trade-files.ts';
import { copyRows, type Copying } from '../copy-rows.ts';
import type { DatabaseEnvironment } from '../database.ts';
import { daysAgo, lastUnusualDay, withPool, withServer } from '../seeding.ts';

/** How many real rows each table starts from. */
export const REAL_ROWS = 10;
/** No demo symbol has split in that time, so its bars are prices as traded. */
export const TRADING_DAYS = 500;
const OWNER = `(SELECT id FROM "User" WHERE profile = 'OWNER')`;

async function makeRealRows(server: { url: string }, demoSymbols: string[]): Promise<void> {
  const api = apiOf(server);
  const symbols = demoSymbols.filter((one) => one !== DEMO_SEED_MOVE.symbol).slice(0, REAL_ROWS);
  const trades = symbols.flatMap((symbol) => [
    `${daysAgo(TRADING_DAYS + 1)},${symbol},Buy,1,100,0,USD`,
    `${daysAgo(1)},${symbol},Sell,1,100,0,USD`,
  ]);
  z.object({ added: z.number() }).parse(
    await importerOf(server).add([HEADER, ...trades].join('\n')),
  );
  for (const symbol of symbols) {
    await api.finish('analyze', { symbols: [symbol], asOf: `${daysAgo(30)}T00:00:00Z` });
    await api.finish('explain', { symbol, date: await lastUnusualDay(api, symbol) });
  }
  for (const side of ['BUY', 'SELL'])
    for (const symbol of symbols.slice(0, REAL_ROWS / 2)) {
      const order = `symbol: "${symbol}", side: ${side}, quantity: "1", idempotencyKey: "${side} ${symbol}"`;
      await mutate(api, 'orderPlace', order);
    }
}

const OF_RUNS = 'IN (SELECT "moveId" FROM "Run")';

/** Each is copied into earlier days until it has enough rows. No copy waits for background work. */
const COPIED: Record<string, Pick<Copying, 'where' | 'replaced'>> = {
  Draft: { where: `"moveId" ${OF_RUNS}` },
  Evidence: { where: `rank = 0 AND "moveId" ${OF_RUNS}` },
  Move: { where: `id ${OF_RUNS}` },
  Memory: { replaced: { key: `key || ' ' || copy`, runId: 'NULL' } },
  Run: { where: `kind = 'ANALYZE'` },
  Decision: {},
  RecordedCall: { replaced: { dueAt: 'NULL', reflectAt: 'NULL', record: `'SIMULATED'` } },
  CallGrade: { where: `span = 'WINDOW'` },
  Order: { replaced: { clientOrderId: `"clientOrderId" || copy` } },
  LedgerEntry: { replaced: { key: 'key || copy', rank: `rank + copy * ${REAL_ROWS}` } },
};

/** Round trips of about twenty minutes, each at prices within the range of its symbol's day. */
const INSERT_TRADES = `
  WITH bars AS MATERIALIZED (
    SELECT "ownerId", symbol, bar.*, row_number() OVER (ORDER BY date, symbol) - 1 AS place
    FROM "TradedSymbol", jsonb_to_recordset(market -> 'bars') AS bar (date date, low numeric, high numeric)
    WHERE "ownerId" = ${OWNER} AND date BETWEEN $2 AND $3)
  INSERT INTO "Trade" (id, "ownerId", account, symbol, side, quantity, currency, price, fee, "tradeDate", "executedAt")
  SELECT gen_random_uuid(), "ownerId", 'Main', symbol, (CASE n % 2 WHEN 0 THEN 'BUY' ELSE 'SELL' END)::"Side",
    1 + n / 2 % 90, 'USD', round(low + (high - low) * (n * 7919 % 1000) / 1000, 2), 0.35, date,
    date + (n / 2 * 104729 % 84000 + n % 2 * 1200) * interval '1 second'
  FROM generate_series(0, $1::bigint - 1) n JOIN bars ON place = n / 2 * 2 * (SELECT count(*) FROM bars) / $1
  ORDER BY n`;

async function multiply(client: ClientBase, rows: number): Promise<void> {
  // Checking each table once afterwards is far quicker than checking each row.
  const long = (await readTables(client)).filter(({ name }) => name in COPIED || name === 'Trade');
  const checks = await readChecks(client, long);
  for (const { lift } of checks) await client.query(lift);
  for (const [table, terms] of Object.entries(COPIED)) {
    const real = await client.query(`SELECT FROM "${table}" WHERE ${terms.where ?? 'TRUE'}`);
    const copies = Math.ceil(rows / Math.max(real.rows.length, REAL_ROWS)) - 1;
    await copyRows(client, table, { copies, daysApart: 1, ...terms });
  }
  await client.query(INSERT_TRADES, [rows, daysAgo(TRADING_DAYS), daysAgo(2)]);
  await client.query('VACUUM ANALYZE');
  for (const { putBack } of checks) await client.query(putBack);
}

/** For the lists that cannot be entered by a date: the cursor of a row near their end. */
async function deepCursors(client: ClientBase, rows: number) {
  const deep = (select: string) => `(SELECT ${select} OFFSET ${Math.floor(rows / 10)} LIMIT 1)`;
  const found = await client.query(
    `SELECT ${deep('key FROM "LedgerEntry" ORDER BY at')} AS ledger, ${deep('id FROM "Memory" ORDER BY id')} AS memories`,
  );
  return z.object({ ledger: z.string(), memories: z.string() }).parse(found.rows[0]);
}

export type DeepCursors = Awaited<ReturnType<typeof deepCursors>>;

/** Gives the owner at least so many rows in each long table, on the demo market. */
export async function fillTables(
  environment: DatabaseEnvironment,
  rows: number,
): Promise<DeepCursors> {
  await withServer(environment, makeRealRows);
  return withPool(environment, (pool) =>
    withClient(pool, async (client) => {
      await multiply(client, rows);
      return deepCursors(client, rows);
    }),
  );
}
