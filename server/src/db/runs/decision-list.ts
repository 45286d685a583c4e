import type { Action } from '../../domain/decisions/decision.ts';
import type { Depth } from '../../domain/decisions/depths.ts';
import type { Engine } from '../../domain/runs/run.ts';
import { Prisma, type Outlook, type RiskRule } from '../generated/prisma/client.ts';
import {
  allOf,
  between,
  is,
  within,
  type DayRange,
  type Given,
  type Rows,
  type View,
} from '../lists/conditions.ts';
import { byText, listerOf, type SortKey } from '../lists/keyset.ts';
import { countWhere, meanOf, periodsOf } from '../lists/totals.ts';
import { followsMove } from '../moves/move-ties.ts';
import { DECISION_PARTS, decisionFrom } from './run-rows.ts';

const { sql } = Prisma;

export interface DecisionFilter extends DayRange {
  symbol: string;
  moveId: string;
  managerAction: Action;
  finalAction: Action;
  overridden: boolean;
  riskRule: RiskRule;
  minConfidence: number;
  maxConfidence: number;
  engine: Engine;
  depth: Depth;
  outlook: Outlook;
  replay: boolean;
  ordered: boolean;
}

const OVERRIDDEN = sql`d."managerAction" <> d."finalAction"`;
const ORDERED = sql`EXISTS (SELECT FROM "Order" o WHERE o."decisionId" = d.id)`;

export function decisionRows(view: View, filter: Given<DecisionFilter>): Rows {
  return {
    name: 'decisions',
    // The planner drops a left join that nothing uses.
    from: sql`"Decision" d LEFT JOIN "Run" r ON r.id = d."runId"`,
    where: allOf(
      sql`d."ownerId" = ${view.ownerId}`,
      is(sql`d.symbol`, filter.symbol),
      within(sql`d."asOf"`, filter),
      followsMove(sql`d.id`, view, filter.moveId),
      is(sql`d."managerAction"`, filter.managerAction),
      is(sql`d."finalAction"`, filter.finalAction),
      is(OVERRIDDEN, filter.overridden),
      filter.riskRule &&
        sql`EXISTS (SELECT FROM "RiskFlag" f WHERE f."decisionId" = d.id AND f.rule = ${filter.riskRule})`,
      between(sql`d.confidence`, 'Confidence', filter.minConfidence, filter.maxConfidence),
      is(sql`r.engine`, filter.engine),
      is(sql`r.depth`, filter.depth),
      is(sql`r.outlook`, filter.outlook),
      is(sql`r.replay`, filter.replay),
      is(ORDERED, filter.ordered),
    ),
  };
}

const SORT_KEYS = {
  CREATED_AT: null,
  AS_OF: { value: sql`d."asOf"`, type: 'timestamptz' },
  SYMBOL: byText(sql`d.symbol`),
  CONFIDENCE: { value: sql`d.confidence`, type: 'float8' },
  FINAL_SIZE: { value: sql`d."finalSize"`, type: 'float8', nullable: true },
} satisfies Record<string, SortKey | null>;

export type DecisionSort = keyof typeof SORT_KEYS;

export const listDecisions = listerOf(sql`d.id`, SORT_KEYS, async (prisma, where) =>
  (await prisma.decision.findMany({ where, include: DECISION_PARTS })).map(decisionFrom),
);

export const DECISION_TOTALS = {
  keys: {
    symbol: sql`d.symbol`,
    managerAction: sql`d."managerAction"`,
    finalAction: sql`d."finalAction"`,
    engine: sql`r.engine`,
    depth: sql`r.depth`,
    outlook: sql`r.outlook`,
    ...periodsOf(sql`d."asOf"`),
  },
  measures: {
    count: sql`count(*)`,
    overriddenCount: countWhere(OVERRIDDEN),
    orderedCount: countWhere(ORDERED),
    meanConfidence: meanOf(sql`d.confidence`),
    meanFinalSize: meanOf(sql`d."finalSize"`),
  },
};
