import type { Pool } from 'pg';
import { Gauge, Registry } from 'prom-client';
import { readChargesSince } from '../../db/cost/call-rows.ts';
import { readQueueLoads, readRunCounts } from '../../db/monitoring/workload.ts';
import { SOURCE_STATES } from '../../domain/sources/source-status.ts';
import { NEWSROOM } from '../../domain/cost/payer.ts';
import { DAY_MS, SECOND_MS } from '../../domain/time/instant.ts';
import { withDeadline } from '../../ports/deadline.ts';
import type { Desk } from '../../services/desk.ts';

/** Half of the time that Prometheus gives a scrape. */
const READ_MS = 5 * SECOND_MS;

function read({ prisma, sources }: Desk, pool: Pool) {
  const now = Date.now();
  return Promise.all([
    readQueueLoads(pool),
    readRunCounts(pool),
    readChargesSince(prisma, now - (now % DAY_MS), NEWSROOM).then(({ all }) => all),
    sources.statuses(),
  ]);
}

/** What the database says, which is the same in every process. Without it, only that it is down. */
export async function storedMetrics(desk: Desk, pool: Pool): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `candor_${name}`, help, labelNames, registers: [registry] });

  const connections = gauge('database_connections', "This process's pool.", 'state');
  connections.set({ state: 'busy' }, pool.totalCount - pool.idleCount);
  connections.set({ state: 'idle' }, pool.idleCount);
  connections.set({ state: 'awaited' }, pool.waitingCount);

  const stored = await withDeadline({ ms: READ_MS }, () => read(desk, pool)).catch((err: unknown) =>
    desk.logger.warn({ err }, 'Cannot read the metrics that the database holds'),
  );
  gauge('database_up', 'Whether the database answered this scrape.').set(stored ? 1 : 0);
  if (!stored) return registry;
  const [queues, runs, spent, sources] = stored;

  const jobs = gauge('queue_jobs', 'Jobs that have not ended.', 'queue', 'state');
  const wait = gauge(
    'queue_oldest_wait_seconds',
    'The longest present wait for a worker.',
    'queue',
  );
  for (const { queue, waiting, active, oldestSeconds } of queues) {
    jobs.set({ queue, state: 'waiting' }, waiting);
    jobs.set({ queue, state: 'active' }, active);
    wait.set({ queue }, oldestSeconds);
  }

  const counts = gauge('runs', 'Stored runs.', 'kind', 'status');
  const times = gauge(
    'recent_run_seconds',
    'From request to completion, over the last 15 minutes.',
    'kind',
    'percentile',
  );
  for (const { kind, status, count, seconds } of runs) {
    counts.set({ kind, status }, count);
    if (status !== 'COMPLETED' || !seconds) continue;
    times.set({ kind, percentile: '50' }, seconds[0]);
    times.set({ kind, percentile: '95' }, seconds[1]);
  }

  gauge('model_spend_today_usd', "Everyone's charges since midnight UTC.").set(Number(spent));

  const states = gauge('source_state', '1 for the state that a source is in.', 'source', 'state');
  const quota = gauge('source_quota_remaining', 'Requests left in a period.', 'source', 'period');
  for (const { id: source, state: present, quotas } of sources) {
    for (const state of SOURCE_STATES) states.set({ source, state }, state === present ? 1 : 0);
    for (const { period, remaining } of quotas) quota.set({ source, period }, remaining);
  }
  return registry;
}
