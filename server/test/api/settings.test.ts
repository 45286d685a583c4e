import { cpSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startCandor } from '../../src/main.ts';
import { FIELDS } from '../../src/settings/fields.ts';
import { Settings } from '../../src/settings/settings.ts';
import { startAlpacaServer } from '../support/alpaca-server.ts';
import { apiOf, collect } from '../support/api.ts';
import { serveCandor } from '../support/candor-process.ts';
import { FOLDER_END, startDesk } from '../support/desk-fixture.ts';
import { cursorAfterAll } from '../support/feed-cursor.ts';
import { createGate } from '../support/gate.ts';
import { startMem0Server } from '../support/memory-services.ts';
import { startModelServer } from '../support/model-server.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { lacksKeyring, startPrivateKeyring } from '../support/private-keyring.ts';
import { settingsOf } from '../support/settings-api.ts';
import { scratchFolder } from '../support/test-database.ts';
import { traderOf } from '../support/trader.ts';

const other = await startModelServer();
const mem0 = await startMem0Server('mem0-key');
const alpaca = await startAlpacaServer({ QUIL: '100' });
const { ALPACA_BASE_URL, ALPACA_API_KEY = '', ALPACA_SECRET_KEY = '' } = alpaca.environment;
afterAll(async () => {
  mem0.close();
  await Promise.all([other.close(), alpaca.close()]);
});
const { server, api, demo, model } = await startDesk('MODEL', {
  ALPACA_BASE_URL,
  CANDOR_NOW: FOLDER_END,
  GEMINI_BASE_URL: other.baseUrl,
  MEM0_BASE_URL: mem0.url,
  RISK_MIN_CASH: '0.2',
  LOG_LEVEL: 'error',
});
const settings = settingsOf(api);
const trader = traderOf(api);

afterEach(async () => {
  other.requests.length = 0;
  await settings.reset();
});

const FAST = { symbols: ['ACME.DEMO'], depth: 'FAST' };
const NO_MODEL = { LLM_BASE_URL: '', LLM_MODEL: '' };
const rows = () => server.desk.prisma.setting.findMany();
const saying = (text: string): unknown => expect.stringContaining(text);

/** The keys that an endpoint is sent in one run. */
async function keysSentTo(endpoint: typeof model, through = api) {
  endpoint.requests.length = 0;
  await through.finish('analyze', FAST);
  return [...new Set(endpoint.requests.map(({ authorization }) => authorization))];
}

describe('a change', () => {
  test('beats the environment, is announced, outlasts a restart and can be reset', async () => {
    const after = await cursorAfterAll(server);
    await settings.save({ RISK_MIN_CASH: '0.3', ORDER_MAX_USD: '250' });
    const feed =
      'subscription ($after: String) { feed(after: $after, topics: [SETTINGS]) { topic } }';
    expect(await collect(demo.subscribe(feed, { after }), () => true)).toEqual([
      { topic: 'SETTINGS' },
    ]);
    expect(await trader.refusal({ symbol: 'ACME.DEMO', notional: '500' })).toContain('250.00');

    await server.restart();
    expect(server.desk.settings.get(FIELDS.minCash)).toBe(0.3);
    expect(await settings.read('RISK_MIN_CASH')).toMatchObject({
      value: '0.3',
      source: 'OVERRIDE',
      environmentValue: '0.2',
    });
    await settings.reset(['RISK_MIN_CASH']);
    expect(await settings.read('RISK_MIN_CASH')).toMatchObject({
      value: '0.2',
      source: 'ENVIRONMENT',
    });
    expect(await settings.read('ORDER_MAX_USD')).toMatchObject({ value: '250' });
    await settings.reset();
    expect(await settings.read('ORDER_MAX_USD')).toMatchObject({
      value: '10000',
      source: 'DEFAULT',
    });
  });

  test.each([
    [{ RISK_MAX_POSITION: '7', ORDER_MAX_USD: '$5' }, 'from 0 to 1'],
    [{ OFFLINE: 'false' }, 'only from the environment'],
    [{ LLM_BASE_URL: '' }, 'needs LLM_BASE_URL'],
    [{ LLM_JUDGE_BASE_URL: 'https://models.example/v1' }, 'OFFLINE is true'],
    [{ ALPACA_API_KEY: 'half' }, 'needs ALPACA_SECRET_KEY'],
  ])('to %j is refused as a whole', async (bad, message) => {
    expect(await settings.attempt({ RISK_MIN_CASH: '0.5', ...bad })).toEqual({
      __typename: 'InvalidSettingsError',
      message: saying(message),
      problems: Object.keys(bad).map((name) => ({ name })),
    });
    expect([await rows(), server.desk.settings.get(FIELDS.minCash)]).toEqual([[], 0.2]);
  });

  test('that races another cannot leave half a set-up', async () => {
    await settings.save({ LLM_EMBEDDING_MODEL: 'embed', LLM_EMBEDDING_BASE_URL: other.baseUrl });
    const results = await Promise.all([
      settings.attempt(NO_MODEL),
      settings.attempt({ LLM_EMBEDDING_BASE_URL: null }),
    ]);
    expect(results.filter((result) => 'message' in result)).toHaveLength(1);
  });

  test("is the owner's alone", async () => {
    await settings.save({ RISK_MIN_CASH: '0.3' });
    const refused = { __typename: 'RefusedError', message: saying('owner') };
    expect(await settingsOf(demo).attempt({ RISK_MIN_CASH: '0' })).toEqual(refused);
    expect(await settingsOf(demo).reset()).toEqual(refused);
    expect(await rows()).toMatchObject([{ value: '0.3' }]);
  });

  test('of the depth and the outlook serves a request that leaves the choice to the desk', async () => {
    await settings.save({ ...NO_MODEL, DEFAULT_DEPTH: 'fast', DEFAULT_OUTLOOK: 'month' });
    const asked = async (input: object) =>
      api.read(
        await api.finish('analyze', { symbols: FAST.symbols, ...input }),
        'engine depth outlook',
      );
    expect(await asked({ depth: null, outlook: null })).toEqual({
      engine: 'RULES',
      depth: 'FAST',
      outlook: 'MONTH',
    });
    expect(await asked({})).toEqual({ engine: 'RULES', depth: 'PRO', outlook: 'WEEK' });
  });

  test('of the detector and of a risk limit reaches the next request', async () => {
    const days =
      '{ instrument(symbol: "ACME.DEMO") { anomalies(from: "2024-01-02", to: "2024-12-31") { date } } }';
    const before = await api.query(days);
    await settings.save({ ...NO_MODEL, MOVE_DETECTOR: 'PRICE_Z_SCORE', RISK_MAX_POSITION: '0.03' });
    expect(await api.query(days)).not.toEqual(before);
    const run = await api.finish('analyze', FAST);
    const facts = expect.arrayContaining([{ label: 'Largest position allowed', value: '0.03' }]);
    expect(await api.read(run, 'decisions { facts { label value } }')).toEqual({
      decisions: [{ facts }],
    });
  });

  test("of the schedule is the newsroom's too, either way", async () => {
    await settings.save({ SCAN_INTERVAL_MINUTES: '45' });
    expect(await api.query('{ newsroom { intervalMinutes } }')).toEqual({ intervalMinutes: 45 });
    await demo.query('mutation { newsroomUpdate(input: { intervalMinutes: 20 }) { __typename } }');
    expect(await settings.read('SCAN_INTERVAL_MINUTES')).toMatchObject({ value: '20' });
  });

  test('reaches the memory index and the log', async () => {
    const store = () => api.query('{ memoryStatus { store } }');
    await settings.save({ MEM0_API_KEY: 'mem0-key', LOG_LEVEL: 'silent' });
    expect([await store(), server.desk.logger]).toMatchObject([
      { store: 'MEM0' },
      { level: 'silent' },
    ]);
    await settings.reset();
    expect([await store(), server.desk.logger]).toMatchObject([
      { store: 'FULL_TEXT' },
      { level: 'error' },
    ]);
  });
});

describe('a run in flight', () => {
  async function interrupted(change: Record<string, string>) {
    const gate = createGate();
    model.respond = () => gate.opened;
    const id = await api.start('analyze', FAST);
    await expect.poll(() => model.requests.length).toBeGreaterThan(0);
    await settings.save(change);
    gate.open();
    await collect(api.events(id));
    return api.read(id, 'status engine failures { message }');
  }

  test('takes a new model from its next call', async () => {
    expect(await interrupted({ LLM_MODEL: 'newer' })).toMatchObject({ status: 'COMPLETED' });
    expect([model.requests[0]?.model, model.requests.at(-1)?.model]).toEqual([
      'test-model',
      'newer',
    ]);
  });

  test('fails, and says why, when its model is switched off', async () => {
    expect(await interrupted(NO_MODEL)).toEqual({
      status: 'FAILED',
      engine: 'MODEL',
      failures: [{ message: saying('none is set any more') }],
    });
  });
});

describe('a key', () => {
  test('does not follow a changed address until it is entered again', async () => {
    await settings.save({ LLM_BASE_URL: other.baseUrl });
    expect(await keysSentTo(other)).toEqual([null]);
    expect(await settings.read('LLM_API_KEY')).toMatchObject({
      isSet: false,
      problem: saying('another address'),
    });
    await settings.save({ LLM_API_KEY: 'saved-key' });
    expect(await keysSentTo(other)).toEqual(['Bearer saved-key']);
    await settings.save({ LLM_BASE_URL: null });
    expect(await keysSentTo(model)).toEqual(['Bearer key-of-the-test']);
  });

  test('for Gemini is enough, and is the only one that Gemini is sent', async () => {
    await settings.save({ ...NO_MODEL, GEMINI_API_KEY: 'gemini-key' });
    expect(await keysSentTo(other)).toEqual(['Bearer gemini-key']);
  });

  test('is never returned, and overrides that no longer fit do not stop the start', async () => {
    await settings.save({ LLM_API_KEY: 'saved-key', LLM_JUDGE_MODEL: 'large' });
    const data = [
      { name: 'RISK_MAX_POSITION', value: 'plenty' },
      { name: 'OFFLINE', value: 'false' },
      { name: 'ALPACA_API_KEY', value: 'saved-half' },
      { name: 'OF_A_LATER_VERSION', value: '1' },
    ];
    await server.desk.prisma.setting.createMany({ data });
    const LLM_COACH_BASE_URL = `${other.baseUrl.replace('//', '//me:hunter2@')}?key=hunter2`;
    await server.restart({
      environment: { LLM_BASE_URL: other.baseUrl, LLM_API_KEY: '', LLM_COACH_BASE_URL },
    });
    expect(await keysSentTo(other)).toEqual([null]);
    expect(await settings.read('RISK_MAX_POSITION')).toMatchObject({
      value: '0.1',
      overridden: true,
      problem: saying('plenty'),
    });
    expect(await settings.read('OFFLINE')).toMatchObject({ value: 'true', editable: false });
    expect(JSON.stringify(await settings.all())).not.toMatch(
      /saved-key|saved-half|hunter2|postgres:/,
    );
    expect(await settings.keeping()).toEqual({
      secretStore: 'DATABASE',
      secretStoreNote: saying('unencrypted in the database'),
    });

    await server.restart();
    expect(await keysSentTo(model)).toEqual(['Bearer saved-key']);
    await settings.reset();
    expect(await rows()).toEqual([]);
    expect(JSON.stringify(await settings.all())).not.toContain('key-of-the-test');
  });
});

describe("Alpaca's keys", () => {
  const RESTING = { symbol: 'QUIL', quantity: '1', type: 'LIMIT', limitPrice: '90' };

  test('move the account at once, but not away from an open order', async () => {
    alpaca.exchange.now = () => server.desk.clock.now();
    await settings.save({ ALPACA_API_KEY, ALPACA_SECRET_KEY });
    const id = await trader.place(RESTING);
    expect(alpaca.exchange.orders).toHaveLength(1);
    const refused = { __typename: 'RefusedError', message: saying('an open order') };
    expect(await settings.attempt({ ALPACA_API_KEY: 'another' })).toEqual(refused);
    expect(await settings.reset()).toEqual(refused);

    await trader.cancel(id);
    await expect.poll(() => trader.order(id, 'status')).toEqual({ status: 'CANCELLED' });
    await settings.reset();
    expect(await trader.account('broker')).toEqual({ broker: 'BUILT_IN' });
  });

  test('that no longer work can be replaced, open order or not', async () => {
    await settings.save({ ALPACA_API_KEY, ALPACA_SECRET_KEY });
    await trader.place(RESTING);
    await settings.save({ ALPACA_SECRET_KEY: 'revoked' });
    await api.send('{ account { broker } }');
    expect(await settings.reset()).toEqual({ __typename: 'Settings' });
  });
});

test.runIf(POSTGRES_URL)(
  'another process follows a change, also one made while it could not hear',
  async () => {
    const second = await serveCandor(server.environment);
    onTestFinished(async () => {
      await second.kill('SIGTERM');
    });
    const depth = () => apiOf(second).query('{ desk { defaultDepth } }');
    await settings.save({ DEFAULT_DEPTH: 'MAX' });
    await expect.poll(depth).toEqual({ defaultDepth: 'MAX' });
    await settingsOf(apiOf(second)).save({ LLM_API_KEY: 'from-the-second' });
    await expect.poll(() => server.desk.settings.get(FIELDS.modelApiKey)).toBe('from-the-second');

    // With no notification, only the read after a reconnection can find it.
    const { prisma } = server.desk;
    await prisma.setting.update({ where: { name: 'DEFAULT_DEPTH' }, data: { value: 'FAST' } });
    await prisma.$executeRaw`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND query LIKE 'LISTEN%'`;
    await expect.poll(depth).toEqual({ defaultDepth: 'FAST' });
  },
);

describe.skipIf(POSTGRES_URL || lacksKeyring())('with a Secret Service', () => {
  let keyring: Awaited<ReturnType<typeof startPrivateKeyring>>;
  const environment = { USE_KEYCHAIN: 'true', CANDOR_NOW: '' };
  const savedKey = () => server.desk.settings.get(FIELDS.modelApiKey);

  beforeAll(async () => {
    keyring = await startPrivateKeyring();
    vi.stubEnv('DBUS_SESSION_BUS_ADDRESS', keyring.address);
    await server.restart({ environment });
    return async () => {
      vi.unstubAllEnvs();
      await keyring.close();
    };
  });

  test('a key is kept there alone, apart from those of a copied folder', async () => {
    await settings.save({ LLM_API_KEY: 'first-key' });
    await settings.save({ LLM_API_KEY: 'kept-key' });
    expect(await settings.keeping()).toMatchObject({ secretStore: 'KEYCHAIN' });
    expect([await rows(), await keyring.countEntries()]).toMatchObject([[{ value: null }], 1]);

    const DATA_DIR = scratchFolder();
    const whileDown = async () =>
      cpSync(server.environment.DATA_DIR ?? '', DATA_DIR, { recursive: true });
    await server.restart({ environment, whileDown });
    expect(await keysSentTo(model)).toEqual(['Bearer kept-key']);

    const copy = await startCandor(
      new Settings({ ...server.environment, ...environment, DATA_DIR }),
    );
    onTestFinished(() => copy.stop());
    const ofCopy = settingsOf(apiOf(copy));
    expect(await ofCopy.read('LLM_API_KEY')).toMatchObject({
      isSet: false,
      problem: saying('Enter it again'),
    });
    await ofCopy.reset();
    expect(await keyring.countEntries()).toBe(1);
    await settings.reset();
    expect(await keyring.countEntries()).toBe(0);
  });

  test('one that does not answer holds up no start, and its keys apply when it does', async () => {
    await settings.save({ LLM_API_KEY: 'kept-key', ALPACA_API_KEY, ALPACA_SECRET_KEY });
    keyring.stall();
    await server.restart({ environment });
    expect(savedKey()).toBeNull();
    expect(await trader.refusal({ symbol: 'QUIL', quantity: '1' })).toContain('cannot be read');
    keyring.resume();
    await expect.poll(savedKey).toBe('kept-key');
  });

  test('a locked one refuses a new key, which does not go to the database instead', async () => {
    await settings.save({ LLM_API_KEY: 'kept-key' });
    const before = await rows();
    await keyring.lock();
    expect(await settings.attempt({ LLM_API_KEY: 'new-key', RISK_MIN_CASH: '0.5' })).toEqual({
      __typename: 'UnavailableError',
      message: saying('Nothing was saved'),
    });
    expect(await rows()).toEqual(before);
    await server.restart({ environment });
    expect(await settings.read('LLM_API_KEY')).toMatchObject({ problem: saying('locked') });
    await keyring.unlock();
    expect(await settings.read('LLM_API_KEY')).toMatchObject({ isSet: true, problem: null });
  });
});
