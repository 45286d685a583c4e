import { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { RemoteMemory, ServiceAddress } from '../../ports/memory-services.ts';
import { jsonService } from '../json/json-service.ts';

const PAGE_SIZE = 200;

/** It goes into a path, where an empty one would name the route that deletes everything. */
const remoteId = z.string().regex(/^[\w-]{1,64}$/);
const found = z.object({ id: remoteId, metadata: z.record(z.string(), z.unknown()).nullish() });
const addReply = z.object({ results: z.array(z.object({ id: remoteId })).nullish() });
const searchReply = z.object({ results: z.array(found) });
const listReply = searchReply.extend({ next: z.string().nullish() });

/** Mem0 reads `*` as every user, and no id that Candor makes holds one. */
const userOf = (ownerId: string) => `candor-${ownerId}`;

/**
 * Mem0's own delete-all is never used: it is queued, and could take what is added after it.
 * The trailing slashes are Mem0's.
 */
export function createMem0(address: ServiceAddress): RemoteMemory {
  const call = jsonService('Mem0', 'Token', address);
  return {
    async add(ownerId, copyId, content, signal) {
      const { results } = await call({
        method: 'POST',
        path: '/v3/memories/add/',
        body: {
          user_id: userOf(ownerId),
          messages: [{ role: 'user', content }],
          metadata: { candor_copy: copyId },
          // Otherwise it rewords the text into memories of its own, later, and names none of them.
          infer: false,
        },
        reply: addReply,
        signal,
      });
      const [added] = results ?? [];
      if (!added) throw new UnavailableError('Mem0 has not yet confirmed a memory.');
      return added.id;
    },

    async search(ownerId, query, limit, signal) {
      const { results } = await call({
        method: 'POST',
        path: '/v3/memories/search/',
        body: { query, filters: { user_id: userOf(ownerId) }, top_k: limit },
        reply: searchReply,
        signal,
      });
      return results.map(({ id }) => id);
    },

    async list(ownerId, signal) {
      const ids = new Map<string, string>();
      // By number, since following `next` would take the key to whatever address it names.
      for (let page = 1; ; page += 1) {
        const { results, next } = await call({
          method: 'POST',
          path: '/v3/memories/',
          query: { page: String(page), page_size: String(PAGE_SIZE) },
          body: { filters: { user_id: userOf(ownerId) } },
          reply: listReply,
          signal,
        });
        for (const { id, metadata } of results)
          if (typeof metadata?.candor_copy === 'string') ids.set(metadata.candor_copy, id);
        if (!next || results.length === 0) return ids;
      }
    },

    async remove(id, signal) {
      const path = `/v1/memories/${id}/`;
      await call({ method: 'DELETE', path, reply: z.unknown(), mayBeGone: true, signal });
    },
  };
}
