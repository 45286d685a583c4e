import type { Instrument } from '../../domain/market/instrument.ts';
import { triggersOf, type Trigger } from '../../domain/theses/triggers.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { dayFrom, decimalFrom, instantFrom, toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type { Prisma, ThesisAlert, ThesisWatch } from '../generated/prisma/client.ts';
import { IS_OPEN } from '../orders/order-rows.ts';

export interface StoredWatch extends ThesisWatch {
  runId: string;
  instrument: Instrument;
  asOf: Instant;
  priceDate: Day;
  triggers: Trigger[];
  alerts: ThesisAlert[];
  /** Of its buys. */
  orderIds: string[];
  buying: boolean;
  /** The `asOf` of the owner's next watched decision on the symbol; null with none. */
  replacedAt: Instant | null;
}

/** In the decision's transaction. A run of an unknown practice is not watched. */
export async function beginWatch(
  transaction: Transaction,
  { runId, decisionId }: { runId: string; decisionId: string },
  dueAt: Instant,
): Promise<void> {
  await transaction.$executeRaw`
    INSERT INTO "ThesisWatch" ("decisionId", "ownerId", "practiceId", "dueAt")
    SELECT ${decisionId}, "ownerId", "practiceId", ${toColumn(dueAt)} FROM "Run"
    WHERE id = ${runId} AND practice = ("practiceId" IS NOT NULL)`;
}

/** By market time, so that a late retry does not replace a decision that saw more. */
async function readReplacements(client: Transaction, ids: string[]): Promise<Map<string, Date>> {
  const rows = await client.$queryRaw<{ id: string; at: Date }[]>`
    SELECT earlier.id, next.at
    FROM "Decision" earlier
    JOIN "ThesisWatch" own ON own."decisionId" = earlier.id
    CROSS JOIN LATERAL (
      SELECT later."asOf" AS at FROM "Decision" later
      WHERE later."ownerId" = earlier."ownerId" AND later.symbol = earlier.symbol
        AND later."asOf" >= earlier."asOf" AND (later."asOf" > earlier."asOf" OR later.id > earlier.id)
        -- As a join, this is planned as a pass over every watch for each decision.
        AND (SELECT "practiceId" IS NOT DISTINCT FROM own."practiceId" FROM "ThesisWatch" WHERE "decisionId" = later.id)
      ORDER BY later."asOf" LIMIT 1
    ) next
    WHERE earlier.id = ANY(${ids}::text[])`;
  return new Map(rows.map(({ id, at }) => [id, at]));
}

/** The decisions on those symbols that are still checked, or have an alert that nobody has dismissed. */
export async function readTellingIds(
  client: Transaction,
  ownerId: string,
  symbols: string[],
): Promise<string[]> {
  const rows = await client.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Decision" WHERE "ownerId" = ${ownerId} AND symbol = ANY(${symbols}::text[]) AND id = ANY(ARRAY(
      SELECT "decisionId" FROM "ThesisWatch" WHERE "dueAt" IS NOT NULL
      UNION SELECT "decisionId" FROM "ThesisAlert" WHERE NOT dismissed))`;
  return rows.map(({ id }) => id);
}

/** The newest decision first. */
export async function readWatches(
  client: Transaction,
  where: Prisma.ThesisWatchWhereInput,
): Promise<StoredWatch[]> {
  const rows = await client.thesisWatch.findMany({
    where,
    orderBy: [{ decision: { asOf: 'desc' } }, { decisionId: 'desc' }],
    include: {
      alerts: { orderBy: [{ metAt: 'desc' }, { id: 'desc' }] },
      decision: {
        include: {
          instrument: true,
          changeConditions: { orderBy: { rank: 'asc' } },
          riskFlags: { where: { rule: 'NOT_HELD' }, select: { rank: true } },
          orders: { where: { side: 'BUY' }, select: { id: true, status: true } },
        },
      },
    },
  });
  if (rows.length === 0) return [];
  const replacements = await readReplacements(
    client,
    rows.map(({ decisionId }) => decisionId),
  );
  return rows.map(({ decision, ...watch }) => ({
    ...watch,
    runId: decision.runId,
    instrument: decision.instrument,
    asOf: decision.asOf.getTime(),
    priceDate: dayFrom(decision.priceDate),
    orderIds: decision.orders.map(({ id }) => id),
    buying: decision.orders.some(({ status }) => IS_OPEN.status.in.includes(status)),
    replacedAt: instantFrom(replacements.get(decision.id) ?? null),
    triggers: triggersOf({
      finalAction: decision.finalAction,
      stop: decimalFrom(decision.stop),
      target: decimalFrom(decision.target),
      avoid: decision.riskFlags.length > 0,
      changeConditions: decision.changeConditions.map(
        ({ text, kind, comparison, level, date }) => ({
          text,
          kind,
          comparison,
          level: decimalFrom(level),
          date: dayFrom(date),
        }),
      ),
    }),
  }));
}
