import type { EvidenceStrength, MoveCause } from '../../domain/moves/move.ts';
import { dayOf } from '../../domain/time/day.ts';
import { Prisma } from '../generated/prisma/client.ts';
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
import { byText, listerOf, type SortKey } from '../lists/keyset.ts';
import { countWhere, meanOf, periodsOf } from '../lists/totals.ts';

const { sql } = Prisma;

export interface MoveFilter extends DayRange {
  symbol: string;
  storyMembers: boolean;
  cause: MoveCause;
  leastStrength: EvidenceStrength;
  minChange: number;
  maxChange: number;
}

/** `knownMoves`, for a Move called `m`. */
export function knownMoveSql({ now, practiceId }: View): Prisma.Sql {
  if (practiceId === null) return sql`TRUE`;
  return sql`m.date <= ${dayOf(now, 'UTC')}::date AND (m."closedAt" IS NULL OR m."closedAt" <= ${instantSql(now)})`;
}

export function moveRows(view: View, filter: Given<MoveFilter>): Rows {
  return {
    name: 'moves',
    from: sql`"Move" m LEFT JOIN "Instrument" i ON i.symbol = m.symbol`,
    where: allOf(
      sql`m."isAnomaly"`,
      knownMoveSql(view),
      is(sql`m.symbol`, filter.symbol),
      within(sql`m.date`, filter),
      filter.storyMembers === false && sql`m."storyId" IS NULL`,
      is(sql`m.cause`, filter.cause),
      // The enum runs from the strongest.
      filter.leastStrength && sql`m.strength <= ${filter.leastStrength}`,
      between(sql`m.change`, 'Change', filter.minChange, filter.maxChange),
    ),
  };
}

const SORT_KEYS = {
  CREATED_AT: null,
  DATE: { value: sql`m.date`, type: 'date' },
  SYMBOL: byText(sql`m.symbol`),
  CHANGE: { value: sql`m.change`, type: 'float8' },
  SIZE: { value: sql`abs(m.change)`, type: 'float8' },
  EVIDENCE: {
    value: sql`(SELECT e.score FROM "Evidence" e WHERE e."moveId" = m.id AND e.rank = 0)`,
    type: 'float8',
    nullable: true,
  },
} satisfies Record<string, SortKey | null>;

export type MoveSort = keyof typeof SORT_KEYS;

export const listMoves = listerOf(sql`m.id`, SORT_KEYS, (prisma, where) =>
  prisma.move.findMany({ where, include: { instrument: true } }),
);

export const MOVE_TOTALS = {
  keys: {
    symbol: sql`m.symbol`,
    sector: sql`i.sector`,
    cause: sql`m.cause`,
    strength: sql`m.strength`,
    ...periodsOf(sql`m.date`),
  },
  measures: {
    count: sql`count(*)`,
    riseCount: countWhere(sql`m.change > 0`),
    fallCount: countWhere(sql`m.change < 0`),
    meanChange: meanOf(sql`m.change`),
    meanSize: meanOf(sql`abs(m.change)`),
    meanAbnormalReturn: meanOf(sql`m."abnormalReturn"`),
  },
};
