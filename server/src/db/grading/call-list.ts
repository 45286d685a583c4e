import type { Action } from '../../domain/decisions/decision.ts';
import type { Depth } from '../../domain/decisions/depths.ts';
import { HOLD_ALPHA_BAND } from '../../domain/decisions/proposal.ts';
import type { Stance } from '../../domain/decisions/report.ts';
import type { RecordKind } from '../../domain/grading/call.ts';
import type { Engine } from '../../domain/runs/run.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { Prisma, type Outlook, type PrismaClient } from '../generated/prisma/client.ts';
import {
  allOf,
  between,
  instantSql,
  is,
  within,
  type DayRange,
  type Given,
  type Rows,
  type View,
} from '../lists/conditions.ts';
import { byText, sortedListing, type Order, type SortKey } from '../lists/keyset.ts';
import { countWhere, meanOf, periodsOf } from '../lists/totals.ts';
import { followsMove } from '../moves/move-ties.ts';
import { findCalls } from './call-rows.ts';

const { sql } = Prisma;

export interface CallFilter extends DayRange {
  record: RecordKind;
  symbol: string;
  moveId: string;
  managerAction: Action;
  finalAction: Action;
  minConfidence: number;
  maxConfidence: number;
  engine: Engine;
  depth: Depth;
  outlook: Outlook;
  analyst: string;
  stance: Stance;
  /** Whether it counts in the statistics, as one that was cut short does. */
  graded: boolean;
  gradedSince: Instant;
  provedRight: boolean;
  minAlpha: number;
  maxAlpha: number;
}

// As `asGraded` has it: the window's grade `w`, or else the one that was cut short, `x`.
const GRADED = sql`coalesce(w."callId", x."callId") IS NOT NULL`;
const ALPHA = sql`(CASE WHEN w."callId" IS NULL THEN x.alpha ELSE w.alpha END)`;
const RETURN = sql`coalesce(w."realizedReturn", x."realizedReturn")`;

/** A call is due until it has its grades. So the subquery leaves none out, and spares a look at them all. */
const ungradedAt = (now: Prisma.Sql) => sql`w."callId" IS NULL AND x."callId" IS NULL AND c.id IN (
  SELECT id FROM "RecordedCall" WHERE "dueAt" IS NOT NULL
  UNION SELECT "callId" FROM "CallGrade" WHERE "knownAt" > ${now})`;

/** Which way an opinion bets: 1, -1 or 0. */
const MANAGER_BET = sql`(CASE c."managerAction" WHEN 'BUY' THEN 1 WHEN 'SELL' THEN -1 ELSE 0 END)`;
const ANALYST_BET = sql`(CASE s.stance WHEN 'BULLISH' THEN 1 WHEN 'BEARISH' THEN -1 ELSE 0 END)`;

/** As `wasRight` has it. */
const wasRight = (bet: Prisma.Sql) =>
  sql`(CASE WHEN ${bet} = 0 THEN abs(${ALPHA}) <= ${HOLD_ALPHA_BAND}::float8 ELSE ${bet} * ${ALPHA} > 0 END)`;

const stanceMatches = ({ analyst, stance }: Given<CallFilter>) =>
  allOf(is(sql`s.analyst`, analyst), is(sql`s.stance`, stance));

/** The calls made by now, without those of another practice, and the grades that are known by now. */
export function callRows(view: View, filter: Given<CallFilter>): Rows {
  const now = instantSql(view.now);
  return {
    name: `calls of ${view.ownerId}`,
    from: sql`"RecordedCall" c
      LEFT JOIN "CallGrade" w ON w."callId" = c.id AND w.span = 'WINDOW' AND w."knownAt" <= ${now}
      LEFT JOIN "CallGrade" x ON x."callId" = c.id AND x.span = 'CUT_SHORT' AND x."knownAt" <= ${now}`,
    where: allOf(
      sql`c."ownerId" = ${view.ownerId} AND c."asOf" <= ${now}`,
      sql`c."practiceId" IS NULL OR c."practiceId" = ${view.practiceId}`,
      is(sql`c.record`, filter.record),
      is(sql`c.symbol`, filter.symbol),
      within(sql`c."asOf"`, filter),
      followsMove(sql`c."decisionId"`, view, filter.moveId),
      is(sql`c."managerAction"`, filter.managerAction),
      is(sql`c."finalAction"`, filter.finalAction),
      between(sql`c.confidence`, 'Confidence', filter.minConfidence, filter.maxConfidence),
      is(sql`c.engine`, filter.engine),
      is(sql`c.depth`, filter.depth),
      is(sql`c.outlook`, filter.outlook),
      (filter.analyst || filter.stance) &&
        sql`EXISTS (SELECT FROM "CallStance" s WHERE s."callId" = c.id AND ${stanceMatches(filter)})`,
      filter.graded && GRADED,
      filter.graded === false && ungradedAt(now),
      typeof filter.gradedSince === 'number' &&
        sql`coalesce(w."knownAt", x."knownAt") >= ${instantSql(filter.gradedSince)}`,
      is(wasRight(MANAGER_BET), filter.provedRight),
      between(ALPHA, 'Alpha', filter.minAlpha, filter.maxAlpha),
    ),
  };
}

/** One row for each analyst of each call. */
export function stanceRows(view: View, filter: Given<CallFilter>): Rows {
  const { name, from, where } = callRows(view, { ...filter, analyst: null, stance: null });
  return {
    name: `stances in ${name}`,
    from: sql`${from} JOIN "CallStance" s ON s."callId" = c.id`,
    where: allOf(where, stanceMatches(filter)),
  };
}

const SORT_KEYS = {
  AS_OF: { value: sql`c."asOf"`, type: 'timestamptz' },
  SYMBOL: byText(sql`c.symbol`),
  CONFIDENCE: { value: sql`c.confidence`, type: 'float8' },
  ALPHA: { value: ALPHA, type: 'float8', nullable: true },
  EARNED_ALPHA: { value: sql`(${MANAGER_BET} * ${ALPHA})`, type: 'float8', nullable: true },
  REALIZED_RETURN: { value: RETURN, type: 'float8', nullable: true },
} satisfies Record<string, SortKey>;

export type CallSort = keyof typeof SORT_KEYS;

export function listCalls(
  prisma: PrismaClient,
  { now }: View,
  rows: Rows,
  { sort, direction }: Order<CallSort>,
) {
  return sortedListing(
    prisma,
    { rows, id: sql`c.id`, key: SORT_KEYS[sort], sort, direction },
    (ids) => findCalls(prisma, { where: { id: { in: ids } } }, now),
  );
}

const SHARED_KEYS = {
  record: sql`c.record`,
  symbol: sql`c.symbol`,
  engine: sql`c.engine`,
  model: sql`c.models[1]`,
  depth: sql`c.depth`,
  outlook: sql`c.outlook`,
  ...periodsOf(sql`c."asOf"`),
};

function scoresOf(bet: Prisma.Sql, confidence: Prisma.Sql) {
  const hit = sql`${wasRight(bet)}::int`;
  return {
    count: sql`count(*)`,
    gradedCount: countWhere(GRADED),
    scoredCount: sql`count(${ALPHA})`,
    hits: countWhere(wasRight(bet)),
    hitRate: meanOf(hit),
    meanAlpha: meanOf(sql`${bet} * ${ALPHA}`),
    meanRealizedReturn: meanOf(RETURN),
    meanConfidence: meanOf(confidence),
    brier: meanOf(sql`(${confidence} - ${hit}) ^ 2`),
  };
}

export const CALL_TOTALS = {
  keys: {
    ...SHARED_KEYS,
    managerAction: sql`c."managerAction"`,
    finalAction: sql`c."finalAction"`,
  },
  measures: scoresOf(MANAGER_BET, sql`c.confidence`),
};

export const STANCE_TOTALS = {
  keys: { ...SHARED_KEYS, analyst: sql`s.analyst`, stance: sql`s.stance` },
  measures: scoresOf(ANALYST_BET, sql`s.confidence`),
};
