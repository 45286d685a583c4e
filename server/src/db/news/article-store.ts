import { withTextOf } from '../../domain/news/borrowed-parts.ts';
import { keptFiledArticle } from '../../domain/news/kept-article.ts';
import type { ArticleStore } from '../../ports/article-store.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';
import { underLock } from '../locks.ts';

/** Fifty of the longest lists. */
export const MAX_STORED_ARTICLES = 5000;

const articleIn = ({ value }: { value: string }) =>
  keptFiledArticle.safeParse(JSON.parse(value)).data;

export function createArticleStore(prisma: PrismaClient): ArticleStore {
  return {
    async keep(articles, fetchedAt) {
      if (articles.length === 0) return;
      await underLock(prisma, 'stored articles', async ({ storedArticle }) => {
        const where = { id: { in: articles.map(({ id }) => id) } };
        const rows = await storedArticle.findMany({ where });
        const before = new Map(rows.map((row) => [row.id, articleIn(row)]));
        const whole = articles.map((one) => {
          const stored = before.get(one.id);
          return one.text === null && stored?.text ? withTextOf(one, stored) : one;
        });
        await storedArticle.deleteMany({ where });
        const oldest = await storedArticle.findMany({
          orderBy: { listedAt: 'desc' },
          skip: Math.max(0, MAX_STORED_ARTICLES - articles.length),
          select: { id: true },
        });
        await storedArticle.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } });
        await storedArticle.createMany({
          data: whole.map((one) => ({
            id: one.id,
            value: JSON.stringify(one),
            fetchedAt: new Date(fetchedAt),
            listedAt: new Date(),
          })),
          skipDuplicates: true,
        });
      });
    },
    async find(id) {
      const row = await prisma.storedArticle.findUnique({ where: { id } });
      const value = row && articleIn(row);
      return value ? { value, fetchedAt: row.fetchedAt.getTime() } : null;
    },
  };
}
