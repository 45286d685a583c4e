import { expect, test } from 'vitest';
import { throttleOf } from './throttles.ts';
import { vendorFault } from './vendor-error.ts';

function gemini(quotaId: string) {
  const violation = { quotaId, quotaDimensions: { model: 'flash' }, quotaValue: '15' };
  return [{ error: { message: 'Over quota.', details: [{ violations: [violation] }] } }];
}
const left = (remaining: string) => ({
  'x-ratelimit-limit-requests': '30',
  'x-ratelimit-remaining-requests': remaining,
});
const openRouter = {
  message: 'Limit exceeded: free-models-per-min.',
  metadata: { headers: { 'X-RateLimit-Limit': '20' } },
};

test.each<[string, unknown, Record<string, string>, string | null, number | null]>([
  ['nothing', 'Slow down.', {}, null, null],
  ["Gemini's minute", gemini('GenerateRequestsPerMinutePerModel'), {}, 'perMinute', 15],
  ["Gemini's day", gemini('GenerateRequestsPerDayPerModel'), {}, 'perDay', 15],
  ["Gemini's tokens", gemini('InputTokensPerModelPerMinute'), {}, 'tokens', null],
  ["OpenAI's minute", 'Reached on requests per min (RPM): Limit 3, Used 3.', {}, 'perMinute', 3],
  ["OpenRouter's minute", openRouter, {}, 'perMinute', 20],
  ['a limit in its headers', 'Slow down.', left('0'), 'perMinute', 30],
  ['a limit that was not met', 'Slow down.', left('7'), null, null],
  ['an absurd limit', 'Slow down.', { 'x-ratelimit-limit': '0' }, null, null],
  ['concurrency', 'Too many concurrent requests.', {}, 'concurrency', null],
])('a 429 that states %s', (_name, error, headers, cause, limit) => {
  expect(throttleOf(vendorFault(error, 429, new Headers(headers)))).toMatchObject({ cause, limit });
});

test('a busy server asks for fewer requests; a broken one, or one without credit, does not', () => {
  expect(throttleOf(vendorFault('server busy', 503))).toMatchObject({ cause: 'concurrency' });
  expect(throttleOf(vendorFault('Loading.', 503))).toBeNull();
  expect(throttleOf(vendorFault({ message: 'No.', code: 'insufficient_quota' }, 429))).toBeNull();
});
