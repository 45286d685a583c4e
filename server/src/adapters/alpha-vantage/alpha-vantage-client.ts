import { z } from 'zod';
import type { Failure } from '../../domain/sources/vendor-error.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { vendorHttp } from '../vendor/vendor-http.ts';

const text = z.string().optional();
const notice = z.object({ 'Error Message': text, Information: text, Note: text });

/** In order: the words for a burst also speak of the day's quota, and both of premium plans. */
const NOTICES: [RegExp, Failure | null][] = [
  [/no articles found/i, null],
  [/per second|spreading out/i, { kind: 'RATE', waitMs: 2 * SECOND_MS }],
  [/per minute/i, { kind: 'RATE' }],
  [/per day|rate limit/i, { kind: 'QUOTA' }],
  [/premium/i, { kind: 'PLAN' }],
  [/api ?key/i, { kind: 'KEY' }],
  [/invalid/i, { kind: 'REQUEST' }],
];

/** Failures come with status 200. "No articles found" is none, and is left to the reply's schema. */
export const alphaVantage = vendorHttp({
  key: { query: 'apikey' },
  failureOf(_status, body) {
    const { data } = notice.safeParse(body);
    const said = data?.['Error Message'] ?? data?.Information ?? data?.Note;
    if (said === undefined) return null;
    const known = NOTICES.find(([words]) => words.test(said));
    return known ? known[1] : { kind: 'OUTAGE', reason: 'it sent a notice in place of data' };
  },
});
