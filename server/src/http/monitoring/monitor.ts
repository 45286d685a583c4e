import type { Pool } from 'pg';
import { SECOND_MS } from '../../domain/time/instant.ts';
import type { RequestLogger } from '../../ports/logger.ts';
import type { Metrics } from '../metrics/metrics.ts';
import type { RequestRecord } from './request-record.ts';

/** What tells the operator how a process is doing. */
export interface Monitor {
  logger: RequestLogger;
  metrics: Metrics;
  database: { pool: Pool };
}

/** Counts a request that has ended, and writes its line. An operation on a socket has no HTTP status. */
export function noteEnd(
  { logger, metrics }: Monitor,
  record: RequestRecord,
  status?: number,
): void {
  const { id, route, method, caller, operation, fields, codes } = record;
  const ms = performance.now() - record.startedAt;
  const outcome = status ?? (codes.size > 0 ? 'error' : 'ok');
  metrics.requests.ended(record, String(outcome), ms / SECOND_MS);

  const routine = (route === 'probe' || route === 'app') && (status ?? 0) < 400;
  const level = routine ? 'debug' : 'info';
  if (!logger.isLevelEnabled(level)) return;
  const line = {
    requestId: id,
    route,
    method,
    user: caller?.viewer.id,
    via: caller?.via,
    operation,
    fields,
    status: outcome,
    codes: codes.size > 0 ? [...codes] : undefined,
    ms: Math.round(ms * 10) / 10,
  };
  logger[level](line, 'A request ended');
}
