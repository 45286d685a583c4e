import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { PrismaClient } from '../../../src/db/generated/prisma/client.ts';
import type { Api } from '../api.ts';

const PRISMA_SCHEMA = readFileSync(
  new URL('../../../../prisma/schema.prisma', import.meta.url),
  'utf8',
);

/** Each model of the Prisma schema, with the models that its foreign keys point to. */
export const MODELS = [...PRISMA_SCHEMA.matchAll(/^model (\w+) {(.*?)^}/gms)].map(
  ([, name = '', body = '']) => ({
    name,
    body,
    parents: [...body.matchAll(/^ +\w+ +(\w+)(\??) +@relation\(.*fields:.*$/gm)].map(
      ([line, model = '', optional]) => ({
        model,
        required: !optional,
        cascades: line.includes('Cascade'),
      }),
    ),
  }),
);

/** The server's own upkeep, and what it keeps of the market's answers. */
const UPKEEP =
  /^(Chore|Lease|Practice|FeedEra|MarketCacheEntry|StoredArticle|Source\w+|Endpoint\w+)$/;

/** By table, a hash of its rows. */
export async function tableHashes(prisma: PrismaClient): Promise<Record<string, string | null>> {
  const reads = MODELS.filter(({ name }) => !UPKEEP.test(name)).map(
    ({ name }) =>
      `SELECT '${name}' AS name, md5(string_agg(t::text, '' ORDER BY t::text)) AS hash FROM "${name}" t`,
  );
  const rows = await prisma.$queryRawUnsafe<{ name: string; hash: string | null }[]>(
    reads.join(' UNION ALL '),
  );
  return Object.fromEntries(rows.map(({ name, hash }) => [name, hash]));
}

/** The tables with a row that holds any of the texts. A stream or a lease has only an id, until the clean-up takes it. */
export async function tablesHolding(prisma: PrismaClient, texts: string[]): Promise<string[]> {
  const reads = MODELS.filter(({ name }) => name !== 'EventStream' && name !== 'Lease').map(
    ({ name }) =>
      `SELECT '${name}' AS name WHERE EXISTS (SELECT FROM "${name}" t WHERE t::text LIKE ANY($1::text[]))`,
  );
  const rows = await prisma.$queryRawUnsafe<{ name: string }[]>(
    reads.join(' UNION ALL '),
    texts.map((text) => `%${text}%`),
  );
  return rows.map(({ name }) => name).toSorted();
}

const exportSchema = z.object({
  format: z.literal(1),
  tables: z.record(z.string(), z.array(z.record(z.string(), z.unknown()))),
});

export const requestExport = (server: { url: string }, api: Api, search = '') =>
  fetch(`${server.url}/export${search}`, { headers: api.headers });

export async function exportOf(server: { url: string }, api: Api, search?: string) {
  return exportSchema.parse(await (await requestExport(server, api, search)).json()).tables;
}
