import type { Action } from '../../domain/decisions/decision.ts';
import type { Depth } from '../../domain/decisions/depths.ts';
import type { Engine, RunKind, RunStatus } from '../../domain/runs/run.ts';
import { Prisma, type Outlook } from '../generated/prisma/client.ts';
import {
  allOf,
  contains,
  is,
  within,
  type DayRange,
  type Given,
  type Rows,
  type View,
} from '../lists/conditions.ts';
import { byText, listerOf, type SortKey } from '../lists/keyset.ts';
import { countWhere, meanOf, periodsOf } from '../lists/totals.ts';
import { runFrom } from './run-rows.ts';

const { sql } = Prisma;

export interface RunFilter extends DayRange {
  /** Part of a symbol or of a company's name. */
  search: string;
  symbol: string;
  kind: RunKind;
  status: RunStatus;
  finalAction: Action;
  depth: Depth;
  outlook: Outlook;
  engine: Engine;
  replay: boolean;
}

const SYMBOLS = sql`array_to_string(r.symbols, ' ')`;
const SECONDS = sql`extract(epoch FROM r."finishedAt" - r."createdAt")`;

/** As `usageOf` has it: the cost or its floor, nothing for reused replies, and null if unknown. */
const costsOf = (ownerId: string) => sql`
  SELECT "runId", CASE WHEN bool_and(source <> 'MODEL') THEN 0 ELSE sum(cost) FILTER (WHERE source = 'MODEL') END AS cost
  FROM "ModelCall" WHERE "runId" IN (SELECT id FROM "Run" WHERE "ownerId" = ${ownerId}) GROUP BY 1`;

export function runRows({ ownerId }: View, filter: Given<RunFilter>): Rows {
  const { search, symbol, finalAction } = filter;
  return {
    name: 'runs',
    // The planner drops a left join that nothing uses.
    from: sql`"Run" r LEFT JOIN (${costsOf(ownerId)}) spent ON spent."runId" = r.id`,
    where: allOf(
      sql`r."ownerId" = ${ownerId}`,
      sql`r.purpose IN ('REQUEST', 'AUTOPILOT')`,
      symbol && sql`${symbol} = ANY(r.symbols)`,
      within(sql`r."createdAt"`, filter),
      is(sql`r.kind`, filter.kind),
      is(sql`r.status`, filter.status),
      is(sql`r.depth`, filter.depth),
      is(sql`r.outlook`, filter.outlook),
      is(sql`r.engine`, filter.engine),
      is(sql`r.replay`, filter.replay),
      finalAction &&
        sql`EXISTS (SELECT FROM "Decision" d
          WHERE d."ownerId" = ${ownerId} AND d."finalAction" = ${finalAction} AND d."runId" = r.id)`,
      search &&
        sql`${contains(SYMBOLS, search)}
          OR r.symbols && ARRAY(SELECT i.symbol FROM "Instrument" i WHERE ${contains(sql`i.name`, search)})`,
    ),
  };
}

const SORT_KEYS = {
  CREATED_AT: null,
  SYMBOL: byText(SYMBOLS),
  COST: { value: sql`spent.cost`, type: 'numeric', nullable: true },
  AS_OF: { value: sql`r."asOf"`, type: 'timestamptz' },
  DURATION: { value: SECONDS, type: 'numeric', nullable: true },
} satisfies Record<string, SortKey | null>;

export type RunSort = keyof typeof SORT_KEYS;

export const listRuns = listerOf(sql`r.id`, SORT_KEYS, async (prisma, where) =>
  (await prisma.run.findMany({ where })).map(runFrom),
);

/** What `RUN_TOTALS` needs beside each run. */
export function withUsage(rows: Rows): Rows {
  const from = sql`${rows.from} CROSS JOIN LATERAL (
    SELECT count(*) AS calls, count(c.cost) AS priced, coalesce(sum(c.cost), 0) AS cost
    FROM "ModelCall" c WHERE c."runId" = r.id AND c.source = 'MODEL') u`;
  return { ...rows, from };
}

const ifAllPriced = (value: Prisma.Sql) =>
  sql`CASE WHEN count(*) FILTER (WHERE u.priced < u.calls) = 0 THEN ${value} END`;

export const RUN_TOTALS = {
  keys: {
    kind: sql`r.kind`,
    status: sql`r.status`,
    engine: sql`r.engine`,
    depth: sql`r.depth`,
    outlook: sql`r.outlook`,
    ...periodsOf(sql`r."createdAt"`),
  },
  measures: {
    count: sql`count(*)`,
    failedCount: countWhere(sql`r.status = 'FAILED'`),
    meanSeconds: meanOf(SECONDS),
    modelCalls: sql`coalesce(sum(u.calls), 0)`,
    cost: ifAllPriced(sql`coalesce(sum(u.cost), 0)`),
    costFloor: sql`coalesce(sum(u.cost), 0)`,
    meanCost: ifAllPriced(sql`round(avg(u.cost), 8)`),
  },
};
