import type { MarketCache } from '../../ports/market-cache.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';

export function createMarketCache(prisma: PrismaClient): MarketCache {
  return {
    async get(key) {
      const row = await prisma.marketCacheEntry.findUnique({ where: { key } });
      if (!row) return null;
      const value: unknown = JSON.parse(row.value);
      return { value, fetchedAt: row.fetchedAt.getTime() };
    },
    async put(key, { value, fetchedAt }) {
      const entry = { value: JSON.stringify(value), fetchedAt: new Date(fetchedAt) };
      await prisma.marketCacheEntry.upsert({
        where: { key },
        create: { key, ...entry },
        update: entry,
        select: { key: true },
      });
    },
  };
}
