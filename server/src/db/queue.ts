import { randomInt } from 'node:crypto';
import { fromPrisma, PgBoss } from 'pg-boss';
import type { Logger } from '../ports/logger.ts';
import type { Database, Transaction } from './database.ts';

/**
 * `channel` says that the queue has a new job, `abandoned` is where a job goes when its last attempt
 * has died too, and `noun` is what a job is about.
 */
export const QUEUES = {
  runs: { channel: 'candor_runs', abandoned: 'abandoned-runs', noun: 'run' },
  scans: { channel: 'candor_scans', abandoned: 'abandoned-scans', noun: 'scan' },
  backtests: { channel: 'candor_backtests', abandoned: 'abandoned-backtests', noun: 'backtest' },
} as const;

export type QueueName = keyof typeof QUEUES;

/** Whose work a process does: everyone's, that of one command, or none, which it leaves to workers. */
export type RunScope = 'all runs' | 'own runs' | 'no runs';

/** One id, as `{ runId }`. */
export type QueuedJob = Record<string, string>;

const keyOf = (name: QueueName) => `${QUEUES[name].noun}Id`;

export function subjectOf(name: QueueName, job: QueuedJob): string {
  const id = job[keyOf(name)];
  if (id === undefined) throw new Error(`A job has no ${keyOf(name)}`);
  return id;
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
  // With the heartbeat below, a killed worker's job comes back in about twelve seconds. The
  // embedded database has no other worker to watch.
  const superviseSeconds = database.embedded ? 60 : 2;
  const boss = new PgBoss({
    backend: database.embedded ? 'pglite' : 'postgres',
    db: {
      executeSql: (text, values) => database.pool.query(text, values),
    },
    schedule: false,
    supervise: scope !== 'no runs',
    superviseIntervalSeconds: superviseSeconds,
    monitorIntervalSeconds: superviseSeconds,
  });
  boss.on('error', (err) => logger.warn({ err }, 'The queue met an error'));
  await boss.start();
  for (const [name, { abandoned: deadLetter }] of Object.entries(QUEUES)) {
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

/** The options that keep a command's workers to its own jobs. */
export function ownJobsOf({ ownPriority }: Queue) {
  return ownPriority === null ? {} : { minPriority: ownPriority, maxPriority: ownPriority };
}

/** By default a job that no worker takes for two weeks is dropped, and its run would wait for ever. */
const WAIT_SECONDS = 10 * 365 * 24 * 60 * 60;

/** In the transaction that stores its subject, so that there is never one without the other. */
export async function enqueue(
  { boss, ownPriority }: Queue,
  transaction: Transaction,
  name: QueueName,
  id: string,
): Promise<void> {
  const options = {
    db: fromPrisma(transaction),
    priority: ownPriority ?? 0,
    retentionSeconds: WAIT_SECONDS,
  };
  await boss.send(name, { [keyOf(name)]: id }, options);
  await transaction.$executeRaw`SELECT pg_notify(${QUEUES[name].channel}, '')`;
}
