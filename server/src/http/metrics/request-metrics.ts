import { Counter, Gauge, Histogram, type Registry } from 'prom-client';
import type { RequestRecord } from '../monitoring/request-record.ts';

const BUCKETS_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

export function requestMetrics(registry: Registry) {
  const registers = [registry];
  const requests = new Counter({
    name: 'candor_requests_total',
    help: 'HTTP requests, and operations on sockets, that have ended.',
    labelNames: ['route', 'status'],
    registers,
  });
  const durations = new Histogram({
    name: 'candor_request_duration_seconds',
    help: 'How long requests took, leaving out subscriptions.',
    labelNames: ['route'],
    buckets: BUCKETS_SECONDS,
    registers,
  });
  const errors = new Counter({
    name: 'candor_request_errors_total',
    help: 'Requests that met an error, by its code.',
    labelNames: ['code'],
    registers,
  });
  const subscribers = new Gauge({
    name: 'candor_subscribers',
    help: 'Open subscriptions.',
    labelNames: ['transport'],
    registers,
  });
  for (const transport of ['graphql-ws', 'sse']) subscribers.set({ transport }, 0);

  return {
    subscribers,
    ended({ route, operation, codes }: RequestRecord, status: string, seconds: number): void {
      requests.inc({ route, status });
      if (!operation?.startsWith('subscription')) durations.observe({ route }, seconds);
      for (const code of codes) errors.inc({ code });
    },
  };
}
