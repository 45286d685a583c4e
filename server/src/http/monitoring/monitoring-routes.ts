import type { IncomingMessage, ServerResponse } from 'node:http';
import { Registry } from 'prom-client';
import { IdentityError } from '../../domain/accounts/identity-error.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { withDeadline } from '../../ports/deadline.ts';
import type { Desk } from '../../services/desk.ts';
import { cameThroughProxy } from '../callers/credentials.ts';
import { identify } from '../callers/identify.ts';
import { failRequest, pathOf, refuseUpgrade, sendText, type Routes } from '../listener.ts';
import { storedMetrics } from '../metrics/stored-metrics.ts';
import { noteEnd, type Monitor } from './monitor.ts';
import { recordOf } from './request-record.ts';

const READY_WITHIN_MS = 2 * SECOND_MS;

/** Those who ask at once share one answer, so that probes cannot pile up in the pool's queue. */
function shared<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let reading: Promise<Value> | undefined;
  return () => (reading ??= read().finally(() => (reading = undefined)));
}

interface MonitoringRoutes extends Routes {
  serves(path: string): boolean;
  /** From now on, the process is not ready. */
  drain: () => void;
}

/** `/healthz`, `/readyz` and `/metrics`, which is all that a worker serves. */
export function createMonitoringRoutes(desk: Desk, monitor: Monitor): MonitoringRoutes {
  const { pool } = monitor.database;
  const ping = shared(() => pool.query('SELECT 1'));
  const scrape = shared(async () => monitor.metrics.textWith(await storedMetrics(desk, pool)));
  let stopping = false;

  async function readiness(_request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answer = stopping
      ? null
      : await withDeadline({ ms: READY_WITHIN_MS }, ping).catch(() => null);
    if (stopping) sendText(response, 503, 'Candor is stopping.');
    else if (answer) sendText(response, 200, 'ready');
    else sendText(response, 503, 'The database does not answer.');
  }

  async function metrics(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers } = request;
    // The local owner is not looked up, so that their scrape can say that the database is down.
    const local =
      !desk.accounts.signIn.required && !headers.authorization && !cameThroughProxy(headers);
    if (!local) {
      const caller = (recordOf(request).caller = await identify(desk.accounts, headers));
      if (!caller.scopes.includes('ADMIN'))
        throw new IdentityError('Metrics need the ADMIN scope.', 'FORBIDDEN');
    }
    const text = await scrape();
    response.writeHead(200, { 'Content-Type': Registry.PROMETHEUS_CONTENT_TYPE }).end(text);
  }

  const handlers = new Map<string, typeof readiness>([
    ['/healthz', async (_request, response) => sendText(response, 200, 'ok')],
    ['/readyz', readiness],
    ['/metrics', metrics],
  ]);

  return {
    serves: (path) => handlers.has(path),
    drain: () => void (stopping = true),
    request(request, response) {
      const handler = handlers.get(pathOf(request));
      recordOf(request).route = 'probe';
      response.setHeader('Cache-Control', 'no-store');
      if (!handler)
        return sendText(response, 404, `A worker serves only ${[...handlers.keys()].join(', ')}.`);
      handler(request, response).catch((error: unknown) =>
        failRequest(response, error, desk.logger),
      );
    },
    upgrade: (_request, socket) => refuseUpgrade(socket, '404 Not Found'),
    ended: (record, status) => noteEnd(monitor, record, status),
  };
}
