import type { Pool } from 'pg';

/** How far back the times of finished runs are taken. */
const RECENT = `interval '15 minutes'`;

export interface QueueLoad {
  queue: string;
  waiting: number;
  active: number;
  /** Of the oldest job that is due and has no worker. */
  oldestSeconds: number;
}

export interface RunCount {
  kind: string;
  status: string;
  count: number;
  /** The median and the 95th percentile of those that finished recently; null with none. */
  seconds: [number, number] | null;
}

export async function readQueueLoads(pool: Pool): Promise<QueueLoad[]> {
  const { rows } = await pool.query<QueueLoad>(`
    SELECT queue.name AS queue,
      count(*) FILTER (WHERE job.state < 'active')::int AS waiting,
      count(*) FILTER (WHERE job.state = 'active')::int AS active,
      greatest(0, extract(epoch FROM now() - min(job.start_after) FILTER (WHERE job.state < 'active')))::float8 AS "oldestSeconds"
    FROM pgboss.queue LEFT JOIN pgboss.job ON job.name = queue.name AND job.state <= 'active'
    GROUP BY 1`);
  return rows;
}

/** One row for each kind and status, so that no series comes and goes. */
export async function readRunCounts(pool: Pool): Promise<RunCount[]> {
  const { rows } = await pool.query<RunCount>(`
    SELECT kind::text, status::text, coalesce(count, 0) AS count, seconds
    FROM unnest(enum_range(NULL::"RunKind")) kind
    CROSS JOIN unnest(enum_range(NULL::"RunStatus")) status
    LEFT JOIN (
      SELECT kind, status, count(*)::int,
        percentile_cont(ARRAY[0.5, 0.95]) WITHIN GROUP (ORDER BY extract(epoch FROM "finishedAt" - "createdAt"))
          FILTER (WHERE "finishedAt" > now() - ${RECENT}) AS seconds
      FROM "Run" GROUP BY 1, 2
    ) stored USING (kind, status)`);
  return rows;
}
