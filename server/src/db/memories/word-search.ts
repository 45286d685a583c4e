import type { MemoryFilter } from '../../domain/memories/memory.ts';
import { searchWords } from '../../domain/memories/search-words.ts';
import type { Transaction } from '../database.ts';
import { filterSql } from './filter-sql.ts';

/** English stems, without the words that say nothing. */
export async function stemsOf(prisma: Transaction, text: string): Promise<string[]> {
  const rows = await prisma.$queryRaw<{ stem: string }[]>`
    SELECT lexeme AS stem FROM unnest(to_tsvector('english', ${searchWords(text)}::text))`;
  return rows.map(({ stem }) => stem);
}

/**
 * The ids of the memories that share any word with the text, the best first. A word counts for more
 * the fewer memories have it, and for less in the coach's advice. A text with no word to stem is
 * sought as it stands.
 */
export async function searchByWords(
  prisma: Transaction,
  ownerId: string,
  text: string,
  filter: MemoryFilter,
): Promise<string[]> {
  const stems = await stemsOf(prisma, text);
  const wanted = filterSql(ownerId, filter);
  const rows = await (stems.length === 0
    ? prisma.$queryRaw<{ id: string }[]>`
        SELECT id FROM "Memory" WHERE ${wanted} AND strpos(lower(text), lower(${text})) > 0
        ORDER BY id DESC LIMIT ${filter.limit}`
    : prisma.$queryRaw<{ id: string }[]>`
        SELECT id FROM (
          SELECT id, CASE WHEN stem = ANY(words) THEN 1 ELSE 0.3 END
            / sqrt(count(*) OVER (PARTITION BY stem)) AS weight
          FROM "Memory", unnest(${stems}::text[]) AS stem
          WHERE ${wanted} AND (stem = ANY(words) OR stem = ANY("adviceWords"))
        ) AS hits
        GROUP BY id ORDER BY sum(weight) DESC, id DESC LIMIT ${filter.limit}`);
  return rows.map(({ id }) => id);
}
