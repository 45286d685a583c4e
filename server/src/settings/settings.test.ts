import { describe, expect, test } from 'vitest';
import { FIELDS } from './fields.ts';
import { endpointOf, engineOf, modelsOf } from './model-endpoints.ts';
import { Settings } from './settings.ts';

test('an empty or absent setting takes its default', () => {
  const settings = new Settings({ PORT: ' ', OFFLINE: 'TRUE' });
  expect([
    settings.get(FIELDS.port),
    settings.get(FIELDS.offline),
    settings.get(FIELDS.now),
  ]).toEqual([4000, true, null]);
});

test.each([
  ['PORT', '70000'],
  ['HOST', '0.0.0.0:4000'],
  ['OFFLINE', 'perhaps'],
  ['CANDOR_NOW', '2024-03-01T10:00:00'],
  ['CANDOR_NOW', '2999-01-01'],
  ['MARKET_DATA_DIR', import.meta.dirname],
  ['MARKET_DATA_DIR', import.meta.filename],
  ['MOVE_DETECTOR', 'hunch'],
  ['YAHOO_BASE_URL', 'https://finance.example'],
  ['YAHOO_BASE_URL', 'nowhere'],
  ['RISK_MIN_CASH', '10'],
])('%s=%s is refused by name, with what to set', (name, value) => {
  expect(() => new Settings({ [name]: value })).toThrow(
    new RegExp(`^${name} cannot be .* Set it to `),
  );
});

test.each(['DATABASE_URL', 'LLM_API_KEY', 'LLM_JUDGE_BASE_URL'])(
  'a bad %s is not repeated',
  (name) => {
    expect(() => new Settings({ [name]: 'my secret' })).toThrow(
      new RegExp(`^${name} is not valid\\.(?!.*my secret)`),
    );
  },
);

describe('models', () => {
  const shared = {
    LLM_BASE_URL: 'https://one.example/v1',
    LLM_MODEL: 'small',
    LLM_API_KEY: 'key-one',
  };

  test('with none set the engine is RULES', () => {
    expect([engineOf(new Settings({})), engineOf(new Settings(shared))]).toEqual([
      'RULES',
      'MODEL',
    ]);
  });

  test("a role's own model uses the shared endpoint and key", () => {
    const settings = new Settings({ ...shared, LLM_MANAGER_MODEL: 'large' });
    expect(endpointOf(settings, 'manager')).toMatchObject({ model: 'large', apiKey: 'key-one' });
    expect(endpointOf(settings, 'analyst')).toMatchObject({ model: 'small' });
  });

  test("a role's own endpoint never gets the shared key", () => {
    const settings = new Settings({ ...shared, LLM_JUDGE_BASE_URL: 'https://two.example/v1' });
    expect(endpointOf(settings, 'judge')).toMatchObject({
      apiKey: null,
      settingNames: { apiKey: 'LLM_JUDGE_API_KEY' },
    });
  });

  test('half a set-up is an error, not RULES', () => {
    expect(() => modelsOf(new Settings({ LLM_API_KEY: 'key-one' }))).toThrow(/needs LLM_BASE_URL/);
    expect(() => modelsOf(new Settings({ LLM_BASE_URL: shared.LLM_BASE_URL }))).toThrow(
      /needs LLM_MODEL/,
    );
  });

  test('offline, only a loopback endpoint is accepted', () => {
    expect(() => modelsOf(new Settings({ ...shared, OFFLINE: 'true' }))).toThrow(
      /not a loopback address/,
    );
    expect(
      modelsOf(
        new Settings({ ...shared, OFFLINE: 'true', LLM_BASE_URL: 'http://localhost:11434/v1' }),
      ),
    ).toHaveLength(6);
  });
});
