import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import autocannon from 'autocannon';
import { median } from 'simple-statistics';
import { z } from 'zod';
import { apiOf } from '../../server/test/support/api.ts';
import { serveCandor } from '../../server/test/support/candor-process.ts';
import { createDatabase, DATABASE_KINDS, type DatabaseKind } from '../database.ts';
import type { Figure } from '../figure.ts';

const CONNECTIONS = 20;
const ROUNDS = 5;
const ROUND_SECONDS = 2;
/** Until V8 has optimised what a request runs. */
const WARM_UP_SECONDS = 3;

const CREATE_KEY = `mutation { apiKeyCreate(input: { name: "Benchmark", scopes: [READ] }) {
  ... on ApiKeyCreation { secret } } }`;

interface Target {
  url: string;
  headers?: Record<string, string>;
}

/** Requests a second. Throws unless every reply was the right one. */
async function rateOf({ url, headers }: Target, seconds: number): Promise<number> {
  const { requests, duration, errors, non2xx, mismatches } = await autocannon({
    url: `${url}/graphql`,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify({ query: '{ viewer { name } }' }),
    expectBody: JSON.stringify({ data: { viewer: { name: 'Owner' } } }),
    connections: CONNECTIONS,
    duration: seconds,
  });
  if (errors + non2xx + mismatches > 0) throw new Error(`${url} did not answer every request`);
  return requests.total / duration;
}

/** In turns, so that a busy moment of the machine falls on each alike. */
async function medianRates(targets: Target[]): Promise<number[]> {
  for (const target of targets) await rateOf(target, WARM_UP_SECONDS);
  const series = targets.map((target) => ({ target, rates: new Array<number>() }));
  for (let round = 0; round < ROUNDS; round += 1)
    for (const { target, rates } of series) rates.push(await rateOf(target, ROUND_SECONDS));
  return series.map(({ rates }) => Math.round(median(rates)));
}

async function measure(kind: DatabaseKind, bare: Target): Promise<Figure[]> {
  const database = await createDatabase(kind);
  // Each request is counted against the limit, and none reaches it.
  const settings = { USE_KEYCHAIN: 'false', API_RATE_LIMIT: '100000000' };
  const server = await serveCandor({ ...database.environment, ...settings });
  try {
    const { secret } = z
      .object({ secret: z.string() })
      .parse(await apiOf(server).query(CREATE_KEY));
    const { url } = server;
    const keyed = { url, headers: { Authorization: `Bearer ${secret}` } };
    const [total = 0, ...rates] = await medianRates([bare, { url }, keyed]);
    return ['no sign-in', 'an API key'].map((manner, index) => ({
      label: `${kind}, ${manner}: of bare Yoga's rate`,
      hits: rates[index] ?? 0,
      total,
      target: { atLeast: 0.5 },
    }));
  } finally {
    await server.kill('SIGKILL');
    await database.drop();
  }
}

export async function requestsSuite(): Promise<Figure[]> {
  const bare = fork(path.join(import.meta.dirname, 'bare-yoga.ts'), { env: {} });
  try {
    const [{ port }] = z
      .tuple([z.object({ port: z.number() })], z.unknown())
      .parse(await once(bare, 'message'));
    const figures: Figure[] = [];
    for (const kind of DATABASE_KINDS)
      figures.push(...(await measure(kind, { url: `http://127.0.0.1:${port}` })));
    return figures;
  } finally {
    bare.kill();
  }
}
