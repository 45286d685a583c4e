import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.ts';
import { migrate, MIGRATIONS_DIR } from '../../src/db/migrate.ts';
import { startCandor } from '../../src/main.ts';
import { Settings } from '../../src/settings/settings.ts';
import { apiOf } from '../support/api.ts';
import { createTestDatabase, scratchFolder } from '../support/test-database.ts';

const FIRST_MIGRATION = '20261226102135_initial';
const MOVE = '01930000-0000-7000-8000-000000000001';
const DRAFT = '01930000-0000-7000-8000-000000000002';
const WRITTEN_AT = '2025-03-04T22:00:00.000Z';
const CONTENT = '$ZVX fell 5.04% on Mar 4, 2025.\n\n[Parody, not Michael Burry.]';

/** As the first release wrote them. A second run had already replaced the draft's text once. */
const RELEASED_ROWS = `
  INSERT INTO "Instrument" (symbol, name, aliases, type, currency, "timeZone")
  VALUES ('ZVX', 'Zorvex', '{}', 'EQUITY', 'USD', 'America/New_York');
  INSERT INTO "Move" (id, symbol, date, change, close, detector, "isAnomaly", unfinished, summary, source, "fetchedAt", stale, cause, "newsCovered")
  VALUES ('${MOVE}', 'ZVX', '2025-03-04', -0.0504, 33.5, 'ABNORMAL_RETURN', true, false, 'An unusual day.', 'Test', '${WRITTEN_AT}', false, 'UNEXPLAINED', true);
  INSERT INTO "Draft" (id, "moveId", "personaKey", platform, content, revision, engine, "createdAt")
  VALUES ('${DRAFT}', '${MOVE}', 'burry', 'X', '${CONTENT}', 2, 'RULES', '${WRITTEN_AT}');`;

/** A model's decision in a session, and its retry after that day's close. */
const RELEASED_DECISIONS = [
  ['prompt', '2025-03-04T15:01Z'],
  ['late', '2025-03-05T15:00Z'],
].map(
  ([id, createdAt]) => `
  INSERT INTO "Run" (id, "ownerId", kind, status, engine, symbols, "asOf", practice, depth, outlook)
  VALUES ('${id}', 'owner', 'ANALYZE', 'COMPLETED', 'MODEL', '{ZVX}', '2025-03-04T15:00Z', false, 'FAST', 'WEEK');
  INSERT INTO "Decision" (id, "ownerId", "runId", symbol, "asOf", currency, price, "priceDate", "managerAction", "finalAction", confidence, thesis, "createdAt")
  VALUES ('${id}', 'owner', '${id}', 'ZVX', '2025-03-04T15:00Z', 'USD', 35, '2025-03-03', 'BUY', 'HOLD', 0.6, 'Why not.', '${createdAt}');
  INSERT INTO "RiskFlag" VALUES ('${id}', 0, 'FORECAST_OPPOSES', 'OVERRIDE', 'It opposes.');
  INSERT INTO "AgentReport" (id, "runId", symbol, agent, status, stance, confidence, summary)
  VALUES ('${id}1', '${id}', 'ZVX', 'technical', 'COMPLETED', 'BULLISH', 0.7, ''), ('${id}2', '${id}', 'ZVX', 'manager', 'COMPLETED', 'BULLISH', 0.6, '');
  INSERT INTO "ModelCall" (id, "ownerId", "runId", symbol, node, agent, role, model, source, charge, "promptHash", "systemPrompt", "userPrompt", reply)
  VALUES ('${id}', 'owner', '${id}', 'ZVX', 'manager', 'manager', 'manager', 'old-model', 'MODEL', 0, '', '', '', '');
  INSERT INTO "Fact" ("runId", symbol, key, rank, topic, label, unit, value, source, "asOf", stale)
  VALUES ('${id}', 'ZVX', 'change63', 0, 'PRICE', '63-day change', 'CHANGE', -0.1, 'Test', '2025-03-03', false);`,
);

async function releasedDatabase() {
  const created = await createTestDatabase();
  const { DATABASE_URL, DATA_DIR } = created.environment;
  const release = scratchFolder();
  cpSync(path.join(MIGRATIONS_DIR, FIRST_MIGRATION), path.join(release, FIRST_MIGRATION), {
    recursive: true,
  });
  const database = await openDatabase({ url: DATABASE_URL ?? null, dataDir: DATA_DIR }, console);
  await database.pool.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  await migrate(database.pool, release);
  await expect(database.pool.query('SELECT FROM "DraftRevision"')).rejects.toThrow(
    /does not exist/,
  );
  await database.pool.query(RELEASED_ROWS);
  await database.pool.query(
    `INSERT INTO "User" (id, name, profile) VALUES ('owner', 'You', 'OWNER'); ${RELEASED_DECISIONS.join('')}`,
  );
  await database.close();
  return created;
}

test("the first release's draft opens whole and can be approved, and its decisions get their calls", async () => {
  const database = await releasedDatabase();
  const candor = await startCandor(
    new Settings({ OFFLINE: 'true', PORT: '0', ...database.environment }),
  );
  onTestFinished(async () => {
    await candor.stop();
    await database.drop();
  });
  const api = apiOf(candor);
  const id = `Draft_${DRAFT}`;

  expect(
    await api.query(`{ drafts(symbol: "ZVX") { nodes {
      id status content revision engine createdAt staleReason postedAt persona { name } obstacles { kind }
      move { revision cause close { amount } addedFacts { text } }
      revisions { revision content createdAt } actions { kind revision actor { name } createdAt }
    } } }`),
  ).toEqual({
    nodes: [
      {
        id,
        status: 'PENDING',
        content: CONTENT,
        revision: 2,
        engine: 'RULES',
        createdAt: WRITTEN_AT,
        staleReason: null,
        postedAt: null,
        persona: { name: 'Michael Burry' },
        obstacles: [],
        move: { revision: 1, cause: 'UNEXPLAINED', close: { amount: '33.5' }, addedFacts: [] },
        revisions: [{ revision: 2, content: CONTENT, createdAt: WRITTEN_AT }],
        actions: [{ kind: 'WRITTEN', revision: 2, actor: null, createdAt: WRITTEN_AT }],
      },
    ],
  });
  expect(
    await api.query(
      `mutation { draftApprove(input: { id: "${id}", revision: 2 }) { ... on Draft { status actions { kind } } } }`,
    ),
  ).toEqual({ status: 'APPROVED', actions: [{ kind: 'APPROVED' }, { kind: 'WRITTEN' }] });

  const call = {
    provenance: { models: ['old-model'], promptVersion: null },
    overriddenBy: 'FORECAST_OPPOSES',
    stances: [{ analyst: 'technical' }],
    rulesAction: null,
    momentumAction: 'SELL',
    pending: { kind: 'PRICES_MISSING' },
  };
  // Of two as of the same instant, the higher id is the newer.
  expect(await api.query('{ decisions { nodes { watch { closeReason } } } }')).toEqual({
    nodes: [{ watch: { closeReason: 'EXPIRED' } }, { watch: { closeReason: 'REPLACED' } }],
  });
  const calls = `{ decisions { nodes { call {
    record provenance { models promptVersion } overriddenBy stances { analyst } rulesAction momentumAction pending { kind }
  } } } }`;
  await expect
    .poll(() => api.query(calls))
    .toEqual({
      nodes: [{ call: { ...call, record: 'REAL' } }, { call: { ...call, record: 'REPLAY' } }],
    });
});
