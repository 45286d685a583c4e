import { expect, test } from 'vitest';
import { NO_LIMITS } from '../domain/limits/limits.ts';
import type { ModelRole } from '../ports/language-model.ts';
import { endpointOf } from './model-endpoints.ts';
import { Settings, type Environment } from './settings.ts';

function limitsOf(role: ModelRole, environment: Environment) {
  const hosted = { LLM_BASE_URL: 'https://one.example/v1', LLM_MODEL: 'small' };
  return endpointOf(new Settings({ ...hosted, ...environment }), role).limits;
}

test('limits are off until set', () => {
  expect(limitsOf('analyst', {})).toEqual(NO_LIMITS);
});

test('a number beats the preset, which gives the rest', () => {
  const set = { LLM_LIMIT_PRESET: 'OpenRouter-Free', LLM_MAX_PER_DAY: '70' };
  expect(limitsOf('analyst', set)).toEqual({ concurrency: null, perMinute: 20, perDay: 70 });
});

test('a role with its own address inherits no limit', () => {
  const set = {
    LLM_LIMIT_PRESET: 'local',
    LLM_MAX_PER_DAY: '70',
    LLM_JUDGE_BASE_URL: 'https://two.example/v1',
    LLM_JUDGE_MAX_PER_MINUTE: '4',
  };
  expect(limitsOf('judge', set)).toEqual({ ...NO_LIMITS, perMinute: 4 });
  expect(limitsOf('analyst', set)).toEqual({ concurrency: 1, perMinute: null, perDay: 70 });
});

test("a role's limit binds those that share its model, and on a local server its concurrency binds all", () => {
  const set = {
    LLM_JUDGE_MAX_PER_DAY: '9',
    LLM_JUDGE_MAX_CONCURRENT: '2',
    LLM_COACH_MODEL: 'large',
  };
  expect(limitsOf('analyst', set)).toEqual({ concurrency: 2, perMinute: null, perDay: 9 });
  expect(limitsOf('coach', set)).toEqual(NO_LIMITS);
  const local = { ...set, LLM_BASE_URL: 'http://localhost:11434/v1' };
  expect(limitsOf('coach', local)).toEqual({ ...NO_LIMITS, concurrency: 2 });
});

test.each([
  ['LLM_MAX_CONCURRENT', '0'],
  ['LLM_WRITER_MAX_PER_MINUTE', '1.5'],
  ['LLM_LIMIT_PRESET', 'generous'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => new Settings({ [name]: value })).toThrow(`${name} cannot be`);
});
