import { z } from 'zod';
import { SOCIAL_HOSTS } from '../../domain/social/threads.ts';
import type { Failure } from '../../domain/sources/vendor-error.ts';
import type { SocialSearch } from '../../ports/hosted-research.ts';
import type { VendorAdapter } from '../vendor/vendor-adapter.ts';
import { vendorHttp } from '../vendor/vendor-http.ts';

/** The most that it gives. A search costs the same whatever its size. */
const MAX_LINKS = 25;

const marked = z.record(z.string(), z.unknown()).catch({});

/** Its 401 and 402 each mean two things, which a marker in the body tells apart. */
function failureOf(status: number, body: unknown): Failure | null {
  const markers = marked.parse(body);
  if (markers.invalid_api_key === true) return { kind: 'KEY' };
  if (markers.usage_limit_reached === true) return { kind: 'QUOTA' };
  if (markers.max_capacity_reached === true) return { kind: 'RATE', reason: 'it is busy' };
  if (status === 401) return { kind: 'REQUEST', reason: 'it refused to search those sites' };
  return status === 402 ? { kind: 'KEY' } : null;
}

const request = vendorHttp({ key: 'bearer', failureOf });

const words = z.string().catch('');
const link = z.object({ url: z.string(), title: words, description: words }).nullable().catch(null);
const result = z.object({ links: z.array(link).nullish() });

const reply = z.union([
  z.object({ result }).transform((search) => search.result.links ?? []),
  z.object({ object: z.literal('search'), result: z.null().optional() }).transform(() => []),
]);

export const searchOlostep: SocialSearch = async (access, query) => {
  const body = { query, limit: MAX_LINKS, include_domains: SOCIAL_HOSTS };
  const links = await request(access, { path: '/v1/searches', body, reply });
  return links
    .flatMap((one) => one ?? [])
    .slice(0, MAX_LINKS)
    .map(({ url, title, description }) => ({ url, title, snippet: description }));
};

export const adapter: VendorAdapter = {
  /** No endpoint is known that only checks a key, so this costs one search. */
  probe: (access) => searchOlostep(access, 'stock market'),
};
