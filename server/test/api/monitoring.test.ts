import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { Pool } from 'pg';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { addKey, startSignInServer } from '../support/accounts.ts';
import { startModelServer } from '../support/model-server.ts';
import { startYahooServer } from '../support/yahoo-server.ts';

const [model, yahoo] = await Promise.all([startModelServer(), startYahooServer()]);
const { server, owner } = await startSignInServer({
  PUBLIC_URL: 'https://desk.example.com',
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
  YAHOO_BASE_URL: yahoo.url,
});
afterAll(async () => {
  await server.stop();
  await Promise.all([model.close(), yahoo.close()]);
});
const admin = await addKey(server, owner, ['ADMIN']);

/** Under a Host that the server has never heard of, as in a cluster. */
async function probe(path: string, key?: string) {
  const headers = { Host: 'candor-2.internal', ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    get(server.url + path, { headers, agent: false }, resolve).on('error', reject);
  });
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function scrape(): Promise<Record<string, number>> {
  const { body } = await probe('/metrics', admin.key);
  const samples = [...body.matchAll(/^([^#\n].*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name = '', value]) => [name, Number(value)]));
}

test('probes answer under any Host, metrics only to an administrator, and all with HSTS', async () => {
  expect(await probe('/healthz')).toMatchObject({ status: 200, body: 'ok\n' });
  expect(await probe('/readyz')).toMatchObject({
    status: 200,
    headers: { 'strict-transport-security': 'max-age=31536000' },
  });
  expect((await probe('/')).status).toBe(403);
  expect((await probe('/metrics')).status).toBe(401);
  expect((await probe('/metrics', (await addKey(server, owner)).key)).status).toBe(403);
  expect((await probe('/metrics', admin.key)).headers['content-type']).toContain('version=0.0.4');
});

test('metrics follow the queue, runs, model calls, sources and requests, and name nothing private', async () => {
  await owner.api.finish('analyze', { symbols: ['ACME.DEMO'], depth: 'PRO' });
  await owner.api.request('analyze', { symbols: ['SECRETCO'] });
  await owner.api.send('query SecretPlan { nothing }');
  const { boss } = server.desk.queue;
  await boss.createQueue('unattended');
  await boss.send('unattended', {}, { startAfter: new Date(Date.now() - 90_000) });

  const samples = await scrape();
  const sum = (pattern: RegExp) =>
    Object.entries(samples).reduce(
      (total, [name, value]) => total + (pattern.test(name) ? value : 0),
      0,
    );
  expect(samples).toMatchObject({
    candor_database_up: 1,
    'candor_queue_jobs{queue="unattended",state="waiting"}': 1,
    'candor_queue_jobs{queue="scans",state="waiting"}': 0,
    'candor_runs{kind="ANALYZE",status="COMPLETED"}': 1,
    'candor_runs{kind="ANALYZE",status="FAILED"}': 0,
    'candor_request_errors_total{code="GRAPHQL_VALIDATION_FAILED"}': 1,
    'candor_source_state{source="FINNHUB",state="NO_KEY"}': 1,
  });
  expect(sum(/^candor_model_calls_total.*answered/)).toBe(model.requests.length);
  expect(sum(/^candor_source_requests_total.*YAHOO/)).toBeGreaterThan(0);
  expect(samples['candor_queue_oldest_wait_seconds{queue="unattended"}']).toBeGreaterThan(89);
  for (const name of [
    /^candor_recent_run_seconds/,
    /^candor_model_tokens_total.*output/,
    /^candor_requests_total.*graphql.*200/,
    /^process_resident_memory_bytes/,
  ])
    expect(sum(name), String(name)).toBeGreaterThan(0);
  const everything = Object.keys(samples).join();
  expect(everything).not.toMatch(/ACME|secret|test-model|example\.com/i);
  expect(everything).not.toContain(owner.userId);
});

test('without its database a process is alive, and not ready', async () => {
  const query = vi.spyOn(Pool.prototype, 'query').mockRejectedValue(new Error('Gone'));
  onTestFinished(() => query.mockRestore());
  expect((await probe('/readyz')).status).toBe(503);
  expect((await probe('/healthz')).status).toBe(200);
  query.mockRestore();
  expect((await probe('/readyz')).status).toBe(200);
});

test('nor is it ready while it stops', async () => {
  const { boss } = server.desk.queue;
  const stop = boss.stop.bind(boss);
  const seen: unknown[] = [];
  boss.stop = async (options) => {
    seen.push((await probe('/readyz')).body, (await probe('/healthz')).body);
    await stop(options);
  };
  await server.restart();
  expect(seen.slice(0, 2)).toEqual(['Candor is stopping.\n', 'ok\n']);
});
