import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { publishAddress } from '../../src/cli/connection/server-address.ts';
import { apiOf } from '../support/api.ts';
import { spawnCandor } from '../support/candor-process.ts';
import { startModelServer, type ModelServer } from '../support/model-server.ts';
import { createTestDatabase, scratchFolder } from '../support/test-database.ts';
import { startTestServer, type TestServer } from '../support/test-server.ts';
import {
  startVendorServer,
  type VendorAnswer,
  type VendorServer,
} from '../support/vendor-server.ts';

const KEY = 'sk-saved-0123456789';
const FINDING = 'outcome fault message setting suggestions';
const TEST = `mutation ($input: ServiceTestInput!) { serviceTest(input: $input) {
  __typename ... on CheckFinding { ${FINDING} } ... on Error { message } } }`;
const LIST = `mutation ($input: ModelListInput) { modelList(input: $input) {
  __typename ... on ModelList { models finding { ${FINDING} } } } }`;
const UPDATE = `mutation ($changes: [SettingChangeInput!]!) {
  settingsUpdate(input: { changes: $changes }) { __typename } }`;

let server: TestServer;
let model: ModelServer;
let other: ModelServer;
let finnhub: VendorServer;

type Values = Record<string, string>;
const changesOf = (values: Values) =>
  Object.entries(values).map(([name, value]) => ({ name, value }));
const testOf = (service: string, values: Values = {}, profile = 'owner') =>
  apiOf(server, profile).query(TEST, { input: { service, changes: changesOf(values) } });
const listOf = (values: Values, role?: string, profile = 'owner') =>
  apiOf(server, profile).query(LIST, { input: { role, changes: changesOf(values) } });
const modelValues = () => ({
  LLM_BASE_URL: model.baseUrl,
  LLM_MODEL: 'test-model',
  LLM_API_KEY: KEY,
});

async function save(values: Values) {
  const result = await apiOf(server).query(UPDATE, { changes: changesOf(values) });
  expect(result).toEqual({ __typename: 'Settings' });
}

beforeAll(async () => {
  [model, other] = [await startModelServer(), await startModelServer()];
  finnhub = await startVendorServer({ '/api/v1/quote': () => ({ body: { c: 1 } }) });
  server = await startTestServer({ FINNHUB_BASE_URL: finnhub.url });
});
afterAll(() => Promise.all([server.stop(), model.close(), other.close(), finnhub.close()]));
beforeEach(async () => {
  await apiOf(server).query('mutation { settingsReset { __typename } }');
  finnhub.restore();
  for (const one of [model, other]) {
    one.respond = undefined;
    one.requests.length = 0;
    one.listedFor.length = 0;
  }
});

test('unsaved values are tested and listed, and stay unsaved', async () => {
  expect(await testOf('model')).toMatchObject({ outcome: 'NOT_SET', fault: false });
  expect(await listOf({ LLM_BASE_URL: model.baseUrl })).toMatchObject({ models: ['test-model'] });
  expect(await testOf('model', modelValues())).toMatchObject({ outcome: 'OK' });
  expect(model.requests.map(({ authorization }) => authorization)).toEqual([`Bearer ${KEY}`]);
  expect(await apiOf(server).query('{ desk { engine } }')).toEqual({ engine: 'RULES' });
});

test('a saved key goes only to its own address', async () => {
  await save(modelValues());
  other.respond = () => ({ status: 401, error: 'Who are you?' });
  expect(await testOf('model', { LLM_BASE_URL: other.baseUrl })).toMatchObject({
    outcome: 'BAD_KEY',
    message: expect.stringContaining('was entered for another address'),
  });
  await testOf('judge-model', { LLM_JUDGE_BASE_URL: other.baseUrl });
  await listOf({ LLM_BASE_URL: other.baseUrl });
  await listOf({ LLM_JUDGE_BASE_URL: other.baseUrl }, 'judge');
  expect([...other.requests.map((one) => one.authorization), ...other.listedFor]).toEqual([
    null,
    null,
    null,
    null,
  ]);

  await listOf({}, 'judge');
  expect(model.listedFor).toEqual([`Bearer ${KEY}`]);
});

test('a fault in the settings is named, and nothing is sent', async () => {
  expect(await testOf('model', { LLM_BASE_URL: model.baseUrl })).toMatchObject({
    outcome: 'BAD_SETTING',
    setting: 'LLM_MODEL',
  });
  expect(await testOf('model', { LLM_BASE_URL: 'nowhere' })).toMatchObject({
    __typename: 'InvalidInputError',
  });
  expect(await testOf('alpaca', { ALPACA_API_KEY: 'half' })).toMatchObject({
    outcome: 'BAD_SETTING',
    setting: 'ALPACA_SECRET_KEY',
  });
  expect(await testOf('hunch')).toMatchObject({ __typename: 'NotFoundError' });
  expect(model.requests).toEqual([]);
});

test('OFFLINE and the demo profile send nothing', async () => {
  // The same server, under a spelling that Candor does not take for loopback.
  const outside = {
    ...modelValues(),
    LLM_BASE_URL: model.baseUrl.replace('127.0.0.1', '[::ffff:127.0.0.1]'),
  };
  expect(await testOf('model', outside)).toMatchObject({ outcome: 'OFFLINE' });
  expect(await listOf(outside)).toMatchObject({ finding: { outcome: 'OFFLINE' } });
  expect(await testOf('model', modelValues(), 'demo')).toMatchObject({
    __typename: 'RefusedError',
  });
  expect(await listOf(modelValues(), undefined, 'demo')).toEqual({ __typename: 'RefusedError' });
  expect([model.requests, model.listedFor]).toEqual([[], []]);
});

test("a test counts against the model's limit for a day", async () => {
  const values = { ...modelValues(), LLM_MODEL: 'rationed', LLM_MAX_PER_DAY: '1' };
  await save(values);
  expect(await testOf('model')).toMatchObject({ outcome: 'OK' });
  expect(await testOf('model')).toMatchObject({ outcome: 'NO_CREDIT' });
  expect(model.requests).toHaveLength(1);
});

test('a model that a budget would refuse does not pass', async () => {
  expect(await testOf('model', { ...modelValues(), BUDGET_DAY_USD: '1' })).toMatchObject({
    outcome: 'BAD_SETTING',
    setting: 'LLM_PRICES',
  });
});

test.each<[VendorAnswer, string]>([
  [{ status: 401, body: { error: `Invalid API key ${KEY}` } }, 'BAD_KEY'],
  [429, 'RATE_LIMITED'],
  [402, 'NO_CREDIT'],
  [404, 'WRONG_PATH'],
  [{ body: '<html>Sign in</html>' }, 'NOT_THE_API'],
  ['drop', 'UNREACHABLE'],
  ['hang', 'TIMEOUT'],
  [{ body: { c: 1 } }, 'OK'],
])("a vendor's %j is %s", async (answer, outcome) => {
  finnhub.overrideAll(answer);
  const MARKET_TIMEOUT_SECONDS = answer === 'hang' ? '1' : '60';
  const found = await testOf('finnhub', { FINNHUB_API_KEY: KEY, MARKET_TIMEOUT_SECONDS });
  expect(found).toMatchObject({ outcome });
  expect(JSON.stringify(found)).not.toContain(KEY);
});

test("a vendor's test says what it spends, and spends it", async () => {
  await save({ FINNHUB_API_KEY: 'a-key-of-its-own', FINNHUB_QUOTA: '1/day' });
  expect(await apiOf(server).query('{ serviceChecks { key spends } }')).toContainEqual({
    key: 'finnhub',
    spends: 'Spends 1 of your 1 request a day.',
  });
  expect(await testOf('finnhub')).toMatchObject({ outcome: 'OK' });
  expect(await testOf('finnhub')).toMatchObject({ outcome: 'NO_CREDIT' });

  await save({ OLOSTEP_API_KEY: 'ruled-out-by-offline' });
  expect(await apiOf(server).query('{ serviceChecks { key spends } }')).toContainEqual({
    key: 'olostep',
    spends: null,
  });
});

describe('candor doctor', () => {
  const report = z.object({
    ok: z.boolean(),
    checks: z.array(z.object({ key: z.string(), outcome: z.string(), message: z.string() })),
  });
  const outcomesIn = (json: string) =>
    report.parse(JSON.parse(json)).checks.map(({ key, outcome }) => `${key} ${outcome}`);

  test("tests a running server's saved settings", async () => {
    onTestFinished(await publishAddress(server.desk.settings, server.url));
    await save(modelValues());
    const doctor = (...args: string[]) =>
      spawnCandor(['doctor', ...args], server.environment).ended;
    const frugal = await doctor('--json', '--no-spend', 'model');
    expect(outcomesIn(frugal.stdout)).toEqual([
      'settings OK',
      'database OK',
      'server OK',
      'model SKIPPED',
    ]);
    expect([frugal.exitCode, model.requests]).toEqual([0, []]);

    model.respond = () => ({ status: 401, error: `Incorrect API key: ${KEY}` });
    const { exitCode, stdout, stderr } = await doctor('model');
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/FAULT +Model .* refused the key .* See LLM_API_KEY\./);
    expect(stderr).toContain('sends one short request');
    expect(stdout + stderr).not.toContain(KEY);
  });

  test('tells all that stops a start, and tests the rest', async () => {
    const database = await createTestDatabase();
    onTestFinished(() => database.drop());
    const { exitCode, stdout } = await spawnCandor(['doctor', '--json'], {
      ...database.environment,
      ...modelValues(),
      PORT: new URL(model.baseUrl).port,
      RISK_MIN_CASH: '10',
      ALPACA_API_KEY: 'half',
    }).ended;
    expect(exitCode).toBe(1);
    expect(outcomesIn(stdout)).toEqual([
      'settings BAD_SETTING',
      'settings BAD_SETTING',
      'database OK',
      'server BAD_SETTING',
      'model OK',
      'market OFFLINE',
    ]);
  });

  test('goes on without a database that will not open', async () => {
    const folder = scratchFolder();
    const DATA_DIR = path.join(folder, 'a-file');
    writeFileSync(DATA_DIR, '');
    const environment = { DATA_DIR, USE_KEYCHAIN: 'false', ...modelValues() };
    const { exitCode, stdout } = await spawnCandor(
      ['doctor', '--json', 'model'],
      environment,
      folder,
    ).ended;
    expect(exitCode).toBe(1);
    expect(outcomesIn(stdout)).toEqual([
      'settings OK',
      'database BAD_SETTING',
      'server OK',
      'model OK',
    ]);
  });
});
