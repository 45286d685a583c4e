import { afterAll, expect, test, vi } from 'vitest';
import { BATCH_ROWS } from '../../src/db/clean-up/dead-rows.ts';
import { openDatabase } from '../../src/db/database.ts';
import { cleanUpIfDue } from '../../src/services/clean-up/clean-up.ts';
import { KEPT_ERAS } from '../../src/services/clean-up/sweeps.ts';
import { Settings } from '../../src/settings/settings.ts';
import { createTestDatabase } from '../support/test-database.ts';

const created = await createTestDatabase();
const { DATABASE_URL, DATA_DIR } = created.environment;
const database = await openDatabase({ url: DATABASE_URL ?? null, dataDir: DATA_DIR }, console);
afterAll(async () => {
  await database.close();
  await created.drop();
});

const ago = (days: number) => `now() - interval '${days} days'`;

/** Whatever is named "kept" must stay, and whatever is named "dead" must go. */
const ROWS = `
  INSERT INTO "MarketCacheEntry" SELECT 'dead ' || n, '', ${ago(91)} FROM generate_series(0, ${2 * BATCH_ROWS}) n;
  INSERT INTO "MarketCacheEntry" VALUES ('kept', '', ${ago(89)});
  INSERT INTO "StoredArticle" VALUES ('dead', '', ${ago(91)}, ${ago(91)}), ('kept', '', ${ago(91)}, ${ago(89)});
  INSERT INTO "CachedReply" VALUES ('dead', '', ${ago(8)}), ('kept', '', ${ago(6)});
  INSERT INTO "SourceRequest" VALUES ('dead', '', ${ago(32)}), ('kept', '', ${ago(30)});
  INSERT INTO "SourceHealth" (account, topic, "answeredAt", "failedAt")
  VALUES ('dead', '', ${ago(91)}, NULL), ('kept', '', ${ago(91)}, ${ago(1)});
  INSERT INTO "EndpointRequest" VALUES ('dead', '', ${ago(3)}, ${ago(2)}), ('kept', '', ${ago(3)}, ${ago(-1)});
  INSERT INTO pgboss.job (name, singleton_key, state, created_on, completed_on) VALUES
    ('runs', 'dead', 'completed', ${ago(3)}, ${ago(2)}), ('runs', 'kept: recent', 'failed', ${ago(3)}, now()),
    ('runs', 'kept: waiting', 'retry', ${ago(3)}, ${ago(2)});
  INSERT INTO "Scan" (id, slot, "asOf", "finishedAt") VALUES
    ('1 dead', 'now 1', now(), ${ago(31)}), ('2 kept: has a run', 'now 2', now(), ${ago(31)}),
    ('3 kept: asked for', NULL, now(), ${ago(31)}), ('4 kept: unfinished', 'now 4', now(), NULL),
    ('5 kept: last of its practice', 'practice 1', now(), ${ago(31)}),
    ('6 kept: recent', 'now 6', now(), ${ago(29)}), ('7 kept: last', 'now 7', now(), ${ago(31)});
  INSERT INTO "Run" (id, "ownerId", kind, engine, "asOf", practice, "scanId")
  SELECT 'run', id, 'EXPLAIN', 'RULES', now(), false, '2 kept: has a run' FROM "User" LIMIT 1;
  INSERT INTO "FeedEra" SELECT -n, CASE WHEN n > ${KEPT_ERAS} - (SELECT count(*) FROM "FeedEra") THEN 'dead' ELSE 'kept' END, 0, ''
  FROM generate_series(1, ${KEPT_ERAS}) n;
  UPDATE "Chore" SET "startedAt" = now() - interval '61 minutes'`;

const NAMES = `
  SELECT name FROM (
    SELECT key AS name FROM "MarketCacheEntry" UNION ALL SELECT id FROM "StoredArticle"
    UNION ALL SELECT "promptHash" FROM "CachedReply" UNION ALL SELECT id FROM "SourceRequest"
    UNION ALL SELECT account FROM "SourceHealth" UNION ALL SELECT id FROM "EndpointRequest"
    UNION ALL SELECT singleton_key FROM pgboss.job UNION ALL SELECT id FROM "Scan"
    UNION ALL SELECT tag FROM "FeedEra"
  ) names WHERE name ~ $1 ORDER BY name`;

test('of four processes one cleans up, and deletes only what is past its time', async () => {
  const { pool, prisma } = database;
  const named = async (word: string) => (await pool.query<{ name: string }>(NAMES, [word])).rows;
  await pool.query(ROWS);
  const kept = await named('kept');
  const logger = { warn: vi.fn<() => void>(), error: vi.fn<() => void>() };
  const needs = { prisma, logger, settings: new Settings({}) };
  const { signal } = new AbortController();

  const turns = await Promise.all([1, 2, 3, 4].map(() => cleanUpIfDue(needs, signal)));

  expect(turns.filter(Boolean)).toHaveLength(1);
  expect(logger.warn.mock.calls).toEqual([]);
  expect(await named('dead')).toEqual([]);
  expect(await named('kept')).toEqual(kept);
});
