import { expect, test } from 'vitest';
import { mendEnvironment } from './mended-environment.ts';

const MODEL = { LLM_BASE_URL: 'http://localhost:1/v1', LLM_MODEL: 'small' };

test('a sound environment is left alone', () => {
  expect(mendEnvironment(MODEL)).toEqual({ environment: MODEL, problems: [], removed: new Set() });
});

test('a key goes with its bad address, so that it cannot reach the address beneath', () => {
  const { environment, problems } = mendEnvironment({
    ...MODEL,
    LLM_JUDGE_BASE_URL: 'nowhere',
    LLM_JUDGE_API_KEY: 'key-of-the-judge',
  });
  expect(environment).toEqual(MODEL);
  expect(problems.map(({ name }) => name)).toEqual(['LLM_JUDGE_BASE_URL']);
});

test('an OFFLINE that cannot be read counts as true', () => {
  expect(mendEnvironment({ OFFLINE: 'ture' }).environment).toEqual({ OFFLINE: 'true' });
});

test('every fault is told once, and a gap that the mending made is not', () => {
  const { problems } = mendEnvironment({
    PORT: 'http',
    LLM_BASE_URL: 'nowhere',
    LLM_MODEL: 'small',
    ALPACA_API_KEY: 'half',
  });
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^LLM_BASE_URL is not valid/),
    expect.stringMatching(/^PORT cannot be "http"/),
    expect.stringMatching(/^Alpaca needs ALPACA_SECRET_KEY/),
  ]);
});
