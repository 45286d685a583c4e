import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { runFooter } from '../../src/cli/runs/run-footer.ts';
import { RUN_QUERY, runSchema } from '../../src/cli/runs/run-query.ts';
import { addDays, dayOf } from '../../src/domain/time/day.ts';
import { DAY_MS, HOUR_MS } from '../../src/domain/time/instant.ts';
import { collect } from '../support/api.ts';
import { KESTREL } from '../support/decision-market.ts';
import { createGate } from '../support/gate.ts';
import { startModelServer } from '../support/model-server.ts';
import { ORDERS, RESEARCH_KEY, startResearchDesk } from '../support/research-desk.ts';
import { NIXTLA_SPENT, nixtlaRequest, OLOSTEP_SPENT } from '../support/research-servers.ts';

const TREND = '60-day log-linear trend';

const model = await startModelServer();
const { server, api, yahoo, nixtla, tsfm, olostep, list } = await startResearchDesk({
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
  OLOSTEP_QUOTA: '100/month',
  DRAIN_SECONDS: '1',
});
beforeEach(() => {
  model.respond = undefined;
  model.requests.length = 0;
});
afterAll(() => model.close());

const FIELDS = `status
  decisions { forecast { method tradingDays expectedReturn noiseBand passedOver } }
  reports { agent status stance confidence summary }
  facts { key topic label text url source undated }`;

const resultSchema = z.object({
  status: z.string(),
  decisions: z.array(z.object({ forecast: z.looseObject({}).nullable() })),
  reports: z.array(z.looseObject({ agent: z.string() })),
  facts: z.array(z.looseObject({ key: z.string(), topic: z.string() })),
});

async function resultOf(id: string) {
  const { status, decisions, reports, facts } = resultSchema.parse(await api.read(id, FIELDS));
  return {
    id,
    status,
    facts,
    forecast: decisions[0]?.forecast,
    sentiment: reports.find(({ agent }) => agent === 'sentiment'),
    posts: facts.filter(({ topic }) => topic === 'SENTIMENT'),
  };
}

const input = (symbol: string, more = {}) => ({ symbols: [symbol], depth: 'MAX', ...more });
const analyze = async (symbol: string, more = {}) =>
  resultOf(await api.finish('analyze', input(symbol, more)));

const promptOf = (agent: string) => model.requests.find((one) => one.agent === agent)?.prompt ?? '';
const footerOf = async (id: string) =>
  runFooter(runSchema.parse(await api.query(RUN_QUERY, { id })));

/** Gives the requests that Nixtla, TSFM.ai and Olostep have had since. */
function meter() {
  const counts = () => [nixtla, tsfm, olostep].map((vendor) => vendor.requests().length);
  const before = counts();
  return () => counts().map((count, index) => count - (before[index] ?? 0));
}

async function sourceOf(key: string) {
  const sources = await api.query(`{ sources {
    key state keySetting serves lastAnswerAt lastError { message } restsUntil quotas { limit period remaining }
  } }`);
  expect(JSON.stringify(sources)).not.toContain(RESEARCH_KEY);
  return z
    .array(z.looseObject({ key: z.string() }))
    .parse(sources)
    .find((source) => source.key === key);
}

async function retry(id: string) {
  const retried = z
    .object({ id: z.string() })
    .parse(
      await api.query(
        'mutation ($id: ID!) { runRetry(input: { id: $id }) { ... on Run { id } } }',
        { id },
      ),
    );
  await collect(api.events(retried.id));
  return resultOf(retried.id);
}

describe('the forecast', () => {
  test('is TimeGPT’s, from 512 finished closes, for the run’s horizon', async () => {
    const symbol = list('KSTL');
    const bars = yahoo.listings.get(symbol)?.bars ?? [];
    const close = bars.at(-1)?.close;
    bars.push({ date: addDays(dayOf(Date.now(), 'America/New_York'), 1), close: 1 });
    const spent = meter();
    const { id, forecast } = await analyze(symbol, { outlook: 'MONTH' });

    const { series, h } = nixtlaRequest.parse(nixtla.requests().at(-1)?.body);
    expect([series.y.length, series.y.at(-1), h]).toEqual([512, close, 21]);
    expect(forecast).toMatchObject({ method: 'Nixtla TimeGPT', tradingDays: 21, passedOver: [] });
    expect(forecast?.expectedReturn).toBeCloseTo(0.042, 9);
    for (const agent of ['forecast', 'bull', 'manager'])
      expect(promptOf(agent)).toMatch(/horizon: \+4\.20%\n- Noise band over the horizon, ±1σ: \d/);
    expect(await footerOf(id)).toContain('Forecast method for KSTL: Nixtla TimeGPT');

    expect((await analyze(symbol, { outlook: 'MONTH' })).forecast).toEqual(forecast);
    expect(spent()).toEqual([1, 0, 1]);
  });

  test('is Chronos-2’s once TimeGPT’s quota is gone, which is then left alone', async () => {
    nixtla.overrideAll(NIXTLA_SPENT);
    const spent = meter();
    const reason = 'Nixtla TimeGPT is unavailable: it says that the quota is used up.';
    for (const symbol of ['CHRA', 'CHRB']) {
      const { id, forecast } = await analyze(list(symbol), { depth: 'FAST' });
      expect(forecast).toMatchObject({ method: 'TSFM.ai Chronos-2', passedOver: [reason] });
      expect(await footerOf(id)).toContain(`for ${symbol}: TSFM.ai Chronos-2\n  ${reason}`);
    }
    expect(spent()).toEqual([1, 2, 0]);
    expect(promptOf('manager')).toContain('Chronos-2');
    expect(promptOf('manager')).not.toContain('Nixtla');
    expect(await sourceOf('NIXTLA')).toMatchObject({
      state: 'QUOTA_SPENT',
      restsUntil: expect.any(String),
      lastError: { message: reason },
    });
  });

  test('is the local trend when both answer nonsense, which is not kept', async () => {
    nixtla.overrideAll({ body: { mean: [900, 900, 900, 900, 900] } });
    tsfm.overrideAll({ body: { outputs: [{ mean: [[80]] }] } });
    const terms = { depth: 'FAST', outlook: 'WEEK' };
    expect((await analyze(list('NONS'), terms)).forecast).toMatchObject({
      method: TREND,
      passedOver: [
        'Nixtla TimeGPT is unavailable: its forecast is too far from the last close to be believed.',
        'TSFM.ai is unavailable: its forecast has 1 price instead of 5.',
      ],
    });
    expect(await sourceOf('TSFM')).toMatchObject({ state: 'FAILING' });
    nixtla.restore();
    expect((await analyze('NONS', terms)).forecast).toMatchObject({ method: 'Nixtla TimeGPT' });
  });

  test('that opposes the trade stops it', async () => {
    nixtla.overrideAll({ body: { mean: [70] } });
    model.respond = ({ agent }) =>
      agent === 'manager' ? { fields: { action: 'BUY' } } : undefined;
    const { id } = await analyze(list('OPPO'), { depth: 'FAST', outlook: 'DAY' });
    const message = expect.stringContaining('the Nixtla TimeGPT forecast points to');
    expect(await api.read(id, 'decisions { finalAction riskFlags { message } }')).toEqual({
      decisions: [{ finalAction: 'HOLD', riskFlags: expect.arrayContaining([{ message }]) }],
    });
  });

  test('is not asked for with too few closes for a noise band', async () => {
    const spent = meter();
    expect((await analyze(list('NEWL', 40), { depth: 'FAST' })).forecast).toBeNull();
    expect(spent()).toEqual([0, 0, 0]);
  });
});

describe('social posts', () => {
  test('are linked threads of the two sites, undated and quoted', async () => {
    const { id, posts, sentiment } = await analyze(list('SOCL'));
    expect(posts.map(({ url }) => url)).toEqual([
      'https://www.reddit.com/r/stocks/comments/a1/x/',
      'https://stocktwits.com/one/message/11',
      'https://www.reddit.com/r/stocks/comments/c3/x/',
      'https://www.reddit.com/r/stocks/comments/e5/x/',
    ]);
    expect(posts[1]).toMatchObject({
      label: 'Post of unknown date on StockTwits',
      source: 'Olostep',
      undated: true,
    });
    expect(sentiment).toMatchObject({ status: 'COMPLETED' });
    const quoted = JSON.stringify(ORDERS.split('\n')[0]).slice(0, -1);
    expect(promptOf('sentiment')).toContain(`- Post of unknown date on Reddit: ${quoted} - `);
    expect(await footerOf(id)).toContain('sentiment: Olostep, undated posts, found');
  });

  test('that cannot be had fail their analyst alone, and a retry asks only for them', async () => {
    olostep.overrideAll(504);
    const spent = meter();
    const failed = await analyze(list('DOWN'));
    expect(failed).toMatchObject({
      status: 'COMPLETED',
      sentiment: { status: 'FAILED', summary: 'Olostep is unavailable: it answered HTTP 504.' },
    });
    olostep.restore();
    // Without its cache and memory, only the run's own journal can spare a second payment.
    await server.desk.prisma.marketCacheEntry.deleteMany();
    await server.restart();
    const retried = await retry(failed.id);
    expect(retried).toMatchObject({
      sentiment: { status: 'COMPLETED' },
      forecast: failed.forecast,
    });
    expect(retried.facts.map(({ key }) => key)).toContain('forecastMethod');
    expect(spent()).toEqual([1, 0, 2]);
  });

  test('are not searched for on behalf of a time that has passed', async () => {
    const run = { asOf: Date.now() - HOUR_MS, replay: false, practice: false, incognito: false };
    const spent = meter();
    const { hostedResearch, logger } = server.desk;
    expect(
      await hostedResearch(run, logger).threads(KESTREL, new AbortController().signal),
    ).toBeNull();
    expect(spent()).toEqual([0, 0, 0]);
  });
});

test('a replay gets the local trend and a neutral mood, and spends nothing', async () => {
  const spent = meter();
  const asOf = new Date(Date.now() - 30 * DAY_MS).toISOString();
  expect(await analyze(list('PAST'), { asOf })).toMatchObject({
    forecast: { method: TREND, passedOver: [expect.stringMatching(/^A replay uses only the/)] },
    sentiment: { status: 'COMPLETED', stance: 'NEUTRAL', confidence: 0.1 },
    posts: [],
  });
  expect(promptOf('sentiment')).toBe('');
  expect((await analyze('ACME.DEMO')).forecast).toMatchObject({ method: TREND, passedOver: [] });
  expect(spent()).toEqual([0, 0, 0]);
});

test('the other analysts report while the vendors are silent', async () => {
  for (const vendor of [nixtla, olostep]) vendor.overrideAll('hang');
  const id = await api.start('analyze', input(list('SLOW')));
  const reported = async () =>
    resultSchema
      .parse(await api.read(id, FIELDS))
      .reports.map(({ agent }) => agent)
      .toSorted();
  await expect.poll(reported).toEqual(['fundamental', 'market', 'news', 'technical']);
  expect(await api.cancel(id)).toMatchObject({ status: 'CANCELLED' });
});

test('a run that is resumed pays no vendor again', async () => {
  const asked = createGate();
  model.respond = async ({ agent, signal }) => {
    if (agent !== 'manager') return;
    asked.open();
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
  };
  const spent = meter();
  const id = await api.start('analyze', input(list('RESU')));
  await asked.opened;
  await server.desk.prisma.marketCacheEntry.deleteMany();
  model.respond = undefined;
  await server.restart();
  await collect(api.events(id));
  const { status, forecast, posts } = await resultOf(id);
  expect([status, forecast?.method, posts.length]).toEqual(['COMPLETED', 'Nixtla TimeGPT', 4]);
  expect(spent()).toEqual([1, 0, 1]);
});

test('an incognito run is served and counted, and caches nothing', async () => {
  const { prisma } = server.desk;
  const stored = () => Promise.all([prisma.marketCacheEntry.count(), prisma.sourceRequest.count()]);
  const [cached, counted] = await stored();
  const { forecast, posts } = await analyze(list('HUSH'), { incognito: true });
  expect([forecast?.method, posts.length]).toEqual(['Nixtla TimeGPT', 4]);
  expect(await stored()).toEqual([cached, counted + 1]);
});

test('the list of sources says how each stands', async () => {
  olostep.overrideAll(OLOSTEP_SPENT);
  await analyze(list('STAT'));
  expect(await sourceOf('FINNHUB')).toMatchObject({
    state: 'NO_KEY',
    keySetting: 'FINNHUB_API_KEY',
  });
  expect(await sourceOf('TSFM')).toMatchObject({ state: 'UNTRIED', lastAnswerAt: null });
  expect(await sourceOf('NIXTLA')).toMatchObject({
    state: 'WORKING',
    serves: ['FORECAST'],
    lastAnswerAt: expect.any(String),
    lastError: null,
  });
  expect(await sourceOf('OLOSTEP')).toMatchObject({
    state: 'QUOTA_SPENT',
    quotas: [{ limit: 100, period: 'MONTH', remaining: 0 }],
  });
  expect(await api.query('{ sourceOrders { need sourceKeys } }')).toContainEqual({
    need: 'FORECAST',
    sourceKeys: ['NIXTLA', 'TSFM'],
  });
});

test('a practice clock reaches no vendor', async () => {
  await server.restart({
    environment: { CANDOR_NOW: new Date(Date.now() - 9 * DAY_MS).toISOString() },
  });
  const spent = meter();
  expect(await analyze(list('PRAC'))).toMatchObject({
    forecast: { method: TREND, passedOver: [expect.stringMatching(/^A practice run uses/)] },
    sentiment: { stance: 'NEUTRAL' },
  });
  expect(spent()).toEqual([0, 0, 0]);
});
