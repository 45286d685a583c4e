import { ONE_OFF } from '../../domain/news/spans.ts';
import type { MarketCache } from '../../ports/market-cache.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';

/** More than all the small quotas allow in a day. */
export const MAX_ONE_OFF_ANSWERS = 300;

/** Date ranges and keywords have no end, so only the latest answers to them stay in the cache. */
export function withBoundedNews(prisma: PrismaClient, cache: MarketCache): MarketCache {
  return {
    ...cache,
    async put(key, entry) {
      await cache.put(key, entry);
      if (!key.includes(`:${ONE_OFF}`)) return;
      const oldest = await prisma.marketCacheEntry.findMany({
        where: { key: { contains: `:${ONE_OFF}` } },
        orderBy: { fetchedAt: 'desc' },
        skip: MAX_ONE_OFF_ANSWERS,
        select: { key: true },
      });
      if (oldest.length === 0) return;
      await prisma.marketCacheEntry.deleteMany({
        where: { key: { in: oldest.map((row) => row.key) } },
      });
    },
  };
}
