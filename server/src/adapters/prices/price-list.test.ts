import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRICE_TABLE, publishedPrices } from './price-list.ts';

const OPENAI = 'https://api.openai.com/v1';
const priceOf = (baseUrl: string, model: string) => publishedPrices.priceOf({ baseUrl, model });

test('a known model at its vendor has its published price, with cached input at the lower rate', () => {
  const price = priceOf(OPENAI, 'gpt-4o-mini');
  expect(price?.costOf({ input: 1_000_000, output: 100_000 })).toBe('0.21');
  expect(price?.costOf({ input: 1_000_000, output: 0, cachedInput: 1_000_000 })).toBe('0.075');
});

test.each([
  ['https://generativelanguage.googleapis.com/v1beta/openai', 'gemini-3.5-flash'],
  ['https://api.deepseek.com', 'deepseek-v4-flash'],
  ['https://openrouter.ai/api/v1', 'openai/gpt-4o-mini'],
])('%s prices %s', (baseUrl, model) => {
  expect(Number(priceOf(baseUrl, model)?.costOf({ input: 1000, output: 1000 }))).toBeGreaterThan(0);
});

test.each([
  [OPENAI, 'no-such-model'],
  ['http://localhost:11434/v1', 'gpt-4o-mini'],
  ['https://models.example/v1', 'gpt-4o-mini'],
])('%s has no price for %s, which is not a price of 0', (baseUrl, model) => {
  expect(priceOf(baseUrl, model)).toBeNull();
});

test("the table's label names the installed version", () => {
  const version = /"@pydantic\/genai-prices": "(.*)"/.exec(
    readFileSync('package.json', 'utf8'),
  )?.[1];
  expect(PRICE_TABLE).toContain(`genai-prices ${version},`);
});
