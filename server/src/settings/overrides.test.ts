import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODEL_ROLES } from '../ports/language-model.ts';
import { fitted } from './combinations.ts';
import { ALL_FIELDS, FIELDS } from './fields.ts';
import { GEMINI_MODEL, GEMINI_URL } from './gemini.ts';
import { embeddingEndpointOf } from './memory-services.ts';
import { endpointOf, engineOf, modelsOf } from './model-endpoints.ts';
import { Settings, type Environment } from './settings.ts';

const [ONE, TWO] = ['https://one.example/v1', 'https://two.example/v1'];
const HOSTED = { LLM_BASE_URL: ONE, LLM_MODEL: 'small', LLM_API_KEY: 'key-one' };

const changed = (settings: Settings, values: Record<string, string | null>) =>
  settings.with(Object.entries(values).map(([name, value]) => ({ name, value })));
const restarted = ({ overrides }: Settings, environment: Environment) =>
  fitted(new Settings(environment).under(overrides)).settings;
const keyOf = (settings: Settings) => endpointOf(settings, 'analyst').apiKey;

describe('the spec', () => {
  test('names each setting once, and each default is valid', () => {
    expect(new Set(ALL_FIELDS.map(({ name }) => name)).size).toBe(ALL_FIELDS.length);
    const settings = new Settings({});
    for (const field of ALL_FIELDS)
      expect([field.name, settings.get(field) === null]).toEqual([field.name, !field.default]);
  });

  test('says where each key that can be saved is sent', () => {
    const keys = ALL_FIELDS.filter(({ name, fixed }) => name.endsWith('_KEY') && !fixed);
    expect(keys.length).toBeGreaterThan(10);
    expect(keys.filter(({ kind, sentTo }) => kind.input !== 'SECRET' || !sentTo)).toEqual([]);
  });
});

test('an override beats the environment, which beats the default', () => {
  const environment = new Settings({ RISK_MIN_CASH: '0.2' });
  const saved = changed(environment, { RISK_MIN_CASH: ' 0.3 ' });
  const states = [
    new Settings({}),
    environment,
    saved,
    changed(saved, { RISK_MIN_CASH: '' }),
    changed(saved, { RISK_MIN_CASH: null }),
  ].map((settings) => [settings.get(FIELDS.minCash), settings.stateOf(FIELDS.minCash).source]);
  expect(states).toEqual([
    [0.1, 'DEFAULT'],
    [0.2, 'ENVIRONMENT'],
    [0.3, 'OVERRIDE'],
    [0.1, 'OVERRIDE'],
    [0.2, 'ENVIRONMENT'],
  ]);
});

test.each([
  ['OFFLINE', 'false', 'comes only from the environment'],
  ['PORT', '80', 'comes only from the environment'],
  ['ALPACA_BASE_URL', 'http://127.0.0.1:1', 'comes only from the environment'],
  ['constructor', '1', 'no setting called'],
  ['LLM_MODEL', 'a\0b', 'one line'],
  ['LLM_MODEL', 'm'.repeat(2001), 'at most 2000'],
  ['LLM_BASE_URL', 'https://me:hunter2@one.example', /^(?!.*hunter2).*cannot hold/],
  ['LLM_API_KEY', 'hunter2 !', /^(?!.*hunter2).*is not valid/],
])('a change to %s is refused', (name, value, message) => {
  expect(() => changed(new Settings({}), { [name]: value })).toThrow(message);
});

describe('a key', () => {
  test("of the environment's stays behind when the address changes, until it is entered", () => {
    const moved = changed(new Settings(HOSTED), { LLM_BASE_URL: TWO });
    expect(keyOf(moved)).toBeNull();
    expect(keyOf(changed(moved, { LLM_API_KEY: 'key-one' }))).toBe('key-one');
    expect(keyOf(changed(moved, { LLM_BASE_URL: 'https://ONE.example/v1/' }))).toBe('key-one');
  });

  test("that was saved stays behind when the environment's address changes", () => {
    const saved = changed(new Settings(HOSTED), { LLM_API_KEY: 'saved' });
    expect(keyOf(restarted(saved, HOSTED))).toBe('saved');
    const elsewhere = restarted(saved, { LLM_BASE_URL: TWO, LLM_MODEL: 'small' });
    expect(keyOf(elsewhere)).toBeNull();
    expect(elsewhere.stateOf(FIELDS.modelApiKey).problem).toContain('Enter it again');
  });

  test('reaches no address but its own, whatever is changed in whatever order', () => {
    const prefixes = ['LLM', 'LLM_JUDGE', 'LLM_EMBEDDING'];
    const step = fc.record({
      prefix: fc.constantFrom(...prefixes),
      url: fc.constantFrom(ONE, TWO, '', null),
      withKey: fc.boolean(),
    });
    const environment = { ...HOSTED, LLM_API_KEY: ONE, LLM_EMBEDDING_MODEL: 'embed' };
    const property = fc.property(fc.array(step), (steps) => {
      let saved = new Settings({
        ...environment,
        LLM_JUDGE_API_KEY: ONE,
        GEMINI_API_KEY: GEMINI_URL,
      });
      for (const { prefix, url, withKey } of steps) {
        // Each key is the text of the address that it is entered for.
        const key = url && withKey ? { [`${prefix}_API_KEY`]: url } : {};
        saved = changed(saved, { [`${prefix}_BASE_URL`]: url, ...key });
        const { settings } = fitted(saved);
        const endpoints = MODEL_ROLES.map((role) => endpointOf(settings, role));
        for (const endpoint of [...endpoints, embeddingEndpointOf(settings)])
          expect([null, endpoint?.baseUrl]).toContain(endpoint?.apiKey);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 50 });
  });
});

test('overrides that no longer fit give way to the environment, and the rest stay', () => {
  const saved = changed(new Settings({ ALPACA_API_KEY: 'id', ALPACA_SECRET_KEY: 'old' }), {
    ...HOSTED,
    LLM_EMBEDDING_MODEL: 'embed',
    ALPACA_SECRET_KEY: 'new',
    RISK_MIN_CASH: '0.3',
  });
  const settings = restarted(saved, { OFFLINE: 'true' });
  expect([engineOf(settings), embeddingEndpointOf(settings)]).toEqual(['RULES', null]);
  expect(settings.stateOf(FIELDS.modelBaseUrl).problem).toContain('OFFLINE is true');
  expect(settings.stateOf(FIELDS.alpacaSecretKey).problem).toContain('needs ALPACA_API_KEY');
  expect(settings.get(FIELDS.minCash)).toBe(0.3);
});

describe('GEMINI_API_KEY', () => {
  const gemini = { GEMINI_API_KEY: 'gem' };

  test.each([
    [{}, GEMINI_MODEL],
    [{ LLM_MODEL: 'gemini-other' }, 'gemini-other'],
    [{ LLM_BASE_URL: GEMINI_URL }, GEMINI_MODEL],
  ])('with %j runs on Gemini', (more, model) => {
    const settings = new Settings({ ...gemini, ...more });
    expect(engineOf(settings)).toBe('MODEL');
    expect(endpointOf(settings, 'coach')).toMatchObject({
      baseUrl: GEMINI_URL,
      model,
      apiKey: 'gem',
      settingNames: { apiKey: 'GEMINI_API_KEY' },
    });
  });

  test('changes nothing offline, beside another endpoint, or when it is no key', () => {
    expect(engineOf(new Settings({ ...gemini, OFFLINE: 'true' }))).toBe('RULES');
    expect(engineOf(new Settings({ GEMINI_API_KEY: 'put your key here' }))).toBe('RULES');
    const keyless = { LLM_BASE_URL: ONE, LLM_MODEL: 'small' };
    expect(endpointOf(new Settings({ ...gemini, ...keyless }), 'coach')).toEqual(
      endpointOf(new Settings(keyless), 'coach'),
    );
  });

  test.each(['LLM_API_KEY', 'LLM_JUDGE_API_KEY'])('does not draw %s to Gemini', (name) => {
    expect(() => modelsOf(new Settings({ ...gemini, [name]: 'key' }))).toThrow(
      'needs LLM_BASE_URL',
    );
  });
});
