import { randomInt } from 'node:crypto';
import { fromPrisma, PgBoss } from 'pg-boss';
import type { Logger } from '../ports/logger.ts';
import type { Database, Transaction } from './database.ts';

export const RUNS_QUEUE = 'runs';
/** Says that the queue has a new job. */
export const RUNS_CHANNEL = 'candor_runs';
/** Where a run's job goes when its last attempt has died too. */
export const ABANDONED_RUNS_QUEUE = 'abandoned-runs';

export const SCANS_QUEUE = 'scans';
export const SCANS_CHANNEL = 'candor_scans';
export const ABANDONED_SCANS_QUEUE = 'abandoned-scans';

export const BACKTESTS_QUEUE = 'backtests';
export const BACKTESTS_CHANNEL = 'candor_backtests';
export const ABANDONED_BACKTESTS_QUEUE = 'abandoned-backtests';

export type RunScope = 'all runs' | 'own runs';

export interface RunJob {
  runId: string;
}

export interface ScanJob {
  scanId: string;
}

export interface BacktestJob {
  backtestId: string;
}

export interface Queue {
  boss: PgBoss;
  /**
   * Null on a server, whose workers take any run. A command's settings may differ from those that
   * other runs were started with, so it marks its own jobs with this priority and takes only those.
   */
  ownPriority: number | null;
}

/** Only one process can have the embedded database, so a job that is active at its start has lost its worker. */
async function releaseOrphans(boss: PgBoss, { pool }: Database, name: string): Promise<void> {
  const { rows } = await pool.query<{ id: string }>(
    `SELECT id FROM pgboss.job WHERE name = $1 AND state = 'active'`,
    [name],
  );
  if (rows.length > 0)
    await boss.fail(
      name,
      rows.map((row) => row.id),
    );
}

export async function openQueue(
  database: Database,
  logger: Logger,
  scope: RunScope,
): Promise<Queue> {
  const boss = new PgBoss({
    backend: database.embedded ? 'pglite' : 'postgres',
    db: {
      executeSql: (text, values) => database.pool.query(text, values),
    },
    schedule: false,
    // With the heartbeat below, these bring a killed worker's job back in about twelve seconds.
    superviseIntervalSeconds: 2,
    monitorIntervalSeconds: 2,
  });
  boss.on('error', (err) => logger.warn({ err }, 'The queue met an error'));
  await boss.start();
  for (const [name, deadLetter] of [
    [RUNS_QUEUE, ABANDONED_RUNS_QUEUE],
    [SCANS_QUEUE, ABANDONED_SCANS_QUEUE],
    [BACKTESTS_QUEUE, ABANDONED_BACKTESTS_QUEUE],
  ] as const) {
    await boss.createQueue(deadLetter);
    await boss.createQueue(name, {
      heartbeatSeconds: 10,
      expireInSeconds: 7 * 60 * 60, // Above the longest deadline that a run can be given.
      retryLimit: 5,
      deadLetter,
    });
    if (database.embedded) await releaseOrphans(boss, database, name);
  }
  return { boss, ownPriority: scope === 'own runs' ? randomInt(1, 2 ** 31) : null };
}

/** In the transaction that stores the run, so that there is never one without the other. */
export async function enqueueRun(
  { boss, ownPriority }: Queue,
  transaction: Transaction,
  job: RunJob,
): Promise<void> {
  await boss.send(RUNS_QUEUE, job, { db: fromPrisma(transaction), priority: ownPriority ?? 0 });
  await transaction.$executeRaw`SELECT pg_notify(${RUNS_CHANNEL}, '')`;
}

/** Likewise, in the transaction that stores the scan. */
export async function enqueueScan(
  { boss, ownPriority }: Queue,
  transaction: Transaction,
  job: ScanJob,
): Promise<void> {
  await boss.send(SCANS_QUEUE, job, { db: fromPrisma(transaction), priority: ownPriority ?? 0 });
  await transaction.$executeRaw`SELECT pg_notify(${SCANS_CHANNEL}, '')`;
}

/** Likewise, in the transaction that stores or resumes the backtest. */
export async function enqueueBacktest(
  { boss, ownPriority }: Queue,
  transaction: Transaction,
  job: BacktestJob,
): Promise<void> {
  await boss.send(BACKTESTS_QUEUE, job, {
    db: fromPrisma(transaction),
    priority: ownPriority ?? 0,
  });
  await transaction.$executeRaw`SELECT pg_notify(${BACKTESTS_CHANNEL}, '')`;
}
