import type pg from 'pg';
import { MINUTE_MS, SECOND_MS } from '../../domain/time/instant.ts';
import type { Logger } from '../../ports/logger.ts';

/** PGlite has no background processes: left alone, its log and its dead rows grow without bound. */
const CHORES = [
  { sql: 'CHECKPOINT', everyMs: 30 * SECOND_MS },
  { sql: 'VACUUM (ANALYZE)', everyMs: 10 * MINUTE_MS },
];

export function scheduleUpkeep(pool: pg.Pool, logger: Logger): { stop(): void } {
  const timers = CHORES.map(({ sql, everyMs }) =>
    setInterval(() => {
      pool.query(sql).catch((err: unknown) => logger.warn({ err }, `${sql} failed`));
    }, everyMs),
  );
  return { stop: () => timers.forEach(clearInterval) };
}
