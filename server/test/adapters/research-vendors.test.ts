import { readFileSync } from 'node:fs';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { timeGpt } from '../../src/adapters/nixtla/nixtla.ts';
import { searchOlostep } from '../../src/adapters/olostep/olostep.ts';
import { chronos } from '../../src/adapters/tsfm/tsfm.ts';
import { VENDOR_ADAPTERS } from '../../src/adapters/vendor/vendor-adapters.ts';
import { threadsAmong } from '../../src/domain/social/threads.ts';
import {
  NIXTLA_SPENT,
  OLOSTEP_SPENT,
  startNixtla,
  startOlostep,
  startTsfm,
} from '../support/research-servers.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';
import { accessTo } from '../support/sources-over.ts';
import { instrumentOf } from '../support/stub-source.ts';
import type { VendorAnswer } from '../support/vendor-server.ts';

const KEY = 'key-of-the-test';
const LINK = { url: 'https://www.reddit.com/comments/a1', title: 'A title', description: null };

const servers = {
  NIXTLA: await startNixtla(KEY),
  TSFM: await startTsfm(KEY),
  OLOSTEP: await startOlostep(KEY, [LINK]),
};
type Vendor = keyof typeof servers;
beforeEach(() => Object.values(servers).forEach((server) => server.restore()));
afterAll(() => Promise.all(Object.values(servers).map((server) => server.close())));

const access = (vendor: Vendor, key = KEY) => accessTo(vendor, servers[vendor].url, key);
const CALLS = {
  NIXTLA: () => timeGpt.predict(access('NIXTLA'), [990, 1000], 2),
  TSFM: () => chronos.predict(access('TSFM'), [990, 1000], 2),
  OLOSTEP: () => searchOlostep(access('OLOSTEP'), 'Kestrel'),
};

function given(vendor: Vendor, answer: VendorAnswer): Promise<unknown> {
  servers[vendor].overrideAll(answer);
  return CALLS[vendor]();
}

test('each forecaster gives a price for each session', async () => {
  expect(await CALLS.NIXTLA()).toEqual([1002, 1004]);
  expect(await CALLS.TSFM()).toEqual([999, 998]);
});

test('a search is restricted to the two sites, and scrapes no page', async () => {
  expect(await CALLS.OLOSTEP()).toEqual([{ url: LINK.url, title: 'A title', snippet: '' }]);
  expect(servers.OLOSTEP.requests().at(-1)?.body).toEqual({
    query: 'Kestrel',
    limit: 25,
    include_domains: ['reddit.com', 'stocktwits.com'],
  });
});

const unordered = [0.9, 0.1, 0.5].map((level) => ({ level, values: [[level * 10], [level * 12]] }));

test.each<[Vendor, object, unknown[]]>([
  ['NIXTLA', { data: { mean: [5, 6] }, message: 'success', code: 'B10' }, [5, 6]],
  ['TSFM', { predictions: [{ mean: [5, 6] }] }, [5, 6]],
  ['TSFM', { outputs: [{ mean: null, quantile_predictions: unordered }] }, [5, 6]],
  ['TSFM', { outputs: [{ quantile_predictions: unordered }] }, [5, 6]],
  ['OLOSTEP', { object: 'search', result: {} }, []],
  ['OLOSTEP', { object: 'search' }, []],
  ['OLOSTEP', { result: { links: [7, { url: 'u' }] } }, [{ url: 'u', title: '', snippet: '' }]],
])('%s may answer %j', async (vendor, body, read) => {
  expect(await given(vendor, { body })).toEqual(read);
});

test.each<[Vendor, VendorAnswer, string]>([
  ['NIXTLA', NIXTLA_SPENT, 'QUOTA'],
  ['NIXTLA', 429, 'RATE'],
  ['NIXTLA', { status: 422, body: { detail: [] } }, 'REQUEST'],
  ['NIXTLA', { body: { data: null, code: 'A12' } }, 'KEY'],
  ['NIXTLA', { body: { mean: [1, null] } }, 'OUTAGE'],
  ['NIXTLA', { body: '{"mean":[1,1e999]}' }, 'OUTAGE'],
  ['NIXTLA', { body: '{"mean":[1,NaN]}' }, 'OUTAGE'],
  ['TSFM', { body: { outputs: [] } }, 'OUTAGE'],
  ['TSFM', { body: { outputs: [{ mean: [[1, 2]] }] } }, 'OUTAGE'],
  ['TSFM', { body: { outputs: [{ quantile_predictions: unordered.slice(0, 2) }] } }, 'OUTAGE'],
  ['TSFM', 'drop', 'OUTAGE'],
  ['OLOSTEP', OLOSTEP_SPENT, 'QUOTA'],
  ['OLOSTEP', 402, 'KEY'],
  ['OLOSTEP', 401, 'REQUEST'],
  ['OLOSTEP', 403, 'PLAN'],
  ['OLOSTEP', { status: 501, body: { max_capacity_reached: true } }, 'RATE'],
  ['OLOSTEP', 504, 'OUTAGE'],
  ['OLOSTEP', { body: { error: 'Something went wrong' } }, 'OUTAGE'],
])('%s answering %j is a failure of the kind %s', async (vendor, answer, kind) => {
  await expect(given(vendor, answer)).rejects.toMatchObject({ kind });
});

test.each(['NIXTLA', 'TSFM', 'OLOSTEP'] as const)(
  'the test of %s tells a good key from a bad one',
  async (vendor) => {
    const { probe } = VENDOR_ADAPTERS[vendor];
    await expect(probe(access(vendor))).resolves.toBeDefined();
    await expect(probe(access(vendor, 'another-key'))).rejects.toThrow(
      new RegExp(`it refused the key( \\(HTTP 401\\))?\\. Check ${vendor}_API_KEY\\.$`),
    );
  },
);

describe.skipIf(lacksSharedData('Olostep’s examples'))('Olostep’s own examples', () => {
  test.each([
    ['searches-create-response.json', 2, ['Reddit']],
    ['searches-create-response-no-scrape.json', 1, []],
  ])('%s has %i links, and threads on %j', async (file, count, sites) => {
    const body = readFileSync(sharedPath('providers/samples/olostep', file), 'utf8');
    servers.OLOSTEP.overrideAll({ body });
    const hits = await CALLS.OLOSTEP();
    expect(hits).toHaveLength(count);
    const threads = threadsAmong(hits, instrumentOf('OPAI', { name: 'OpenAI' }));
    expect(threads.map(({ site }) => site)).toEqual(sites);
  });
});
