import type { Throttle } from '../../domain/limits/throttle.ts';
import type { Fault } from './vendor-error.ts';

const BUSY = /\bbusy\b|no slots? (is |are )?available|slot unavailable|concurren|in parallel/i;
/** Statuses with which a local server says so; 0 is an error inside a 200. */
const BUSY_STATUSES = new Set([0, 409, 423, 429, 500, 503]);
export const NO_CREDIT = /insufficient_quota|insufficient (balance|credits)/i;

/** The first row that matches decides. A day comes first, since it ends the call. */
const CAUSES: readonly [Throttle['cause'], RegExp][] = [
  ['perDay', /per.?day/i],
  ['tokens', /tokens.?per|\bTPM\b/i],
  ['perMinute', /per.?min|\bRPM\b/i],
  ['concurrency', BUSY],
];

/** Null for a fault that does not ask for fewer requests. */
export function throttleOf(fault: Fault): Throttle | null {
  const { kind, status, details, waitHintMs: retryAfterMs } = fault;
  if (kind !== 'vendor' || NO_CREDIT.test(details)) return null;
  if (status !== 429 && !/rate_limit_exceeded/.test(details)) {
    const busy = BUSY_STATUSES.has(status) && BUSY.test(details);
    return busy ? { cause: 'concurrency', limit: null, retryAfterMs } : null;
  }
  const named = CAUSES.find(([, words]) => words.test(details))?.[0] ?? null;
  if (named === 'tokens' || named === 'concurrency')
    return { cause: named, limit: null, retryAfterMs };
  const limit = limitInBody(details, named === 'perDay' ? 'day' : 'min');
  if (named === 'perDay') return { cause: named, limit, retryAfterMs };
  const perMinute = limit ?? limitInHeaders(fault.headers);
  return { cause: perMinute === null ? named : 'perMinute', limit: perMinute, retryAfterMs };
}

function limitInBody(details: string, period: 'day' | 'min'): number | null {
  const spellings = [
    // Gemini's quota violations, OpenAI's sentence, and OpenRouter's copy of its headers.
    `"quotaId":"\\w*RequestsPer${period}[^"]*"(?:[^{}]|\\{[^{}]*\\})*?"quotaValue":"?(\\d+)`,
    `requests per ${period}\\w* \\(RP[MD]\\): Limit (\\d+)`,
    `per-${period}.*"X-RateLimit-Limit":"?(\\d+)`,
  ];
  const found = spellings.map((spelling) => new RegExp(spelling, 'i').exec(details)?.[1]);
  return count(found.find(Boolean));
}

function limitInHeaders(headers: Headers | null): number | null {
  const read = (name: string) =>
    headers?.get(`x-ratelimit-${name}-requests`) ?? headers?.get(`x-ratelimit-${name}`);
  // With requests to spare, it was some other limit that refused this one.
  return Number(read('remaining')) > 0 ? null : count(read('limit'));
}

function count(text: string | null | undefined): number | null {
  return text && /^[1-9]\d{0,6}$/.test(text) ? Number(text) : null;
}
