import type { Pool } from 'pg';
import { pino } from 'pino';
import { z } from 'zod';
import { openDatabase } from '../server/src/db/database.ts';
import { DAY_MS } from '../server/src/domain/time/instant.ts';
import { apiOf, type Api } from '../server/test/support/api.ts';
import { serveCandor } from '../server/test/support/candor-process.ts';
import type { DatabaseEnvironment } from './database.ts';

export const daysAgo = (days: number) =>
  new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

export async function lastUnusualDay(api: Api, symbol: string) {
  const query = `{ instrument(symbol: "${symbol}") { anomalies(from: "${daysAgo(300)}", to: "${daysAgo(2)}") { date } } }`;
  const { anomalies } = z
    .object({ anomalies: z.array(z.object({ date: z.string() })) })
    .parse(await api.query(query));
  return anomalies
    .map(({ date }) => date)
    .toSorted()
    .at(-1);
}

export async function withServer(
  environment: DatabaseEnvironment,
  work: (server: { url: string }, symbols: string[]) => Promise<void>,
): Promise<void> {
  const server = await serveCandor({ ...environment, WEBHOOK_ALLOW_PRIVATE: 'true' });
  try {
    await work(server, z.array(z.string()).parse(await apiOf(server).query('{ demoSymbols }')));
  } finally {
    await server.kill('SIGTERM');
  }
}

/** While no server has the database. */
export async function withPool<Result>(
  environment: DatabaseEnvironment,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const location = { url: environment.DATABASE_URL ?? null, dataDir: environment.DATA_DIR };
  const database = await openDatabase(location, pino({ level: 'error' }));
  return work(database.pool).finally(() => database.close());
}
