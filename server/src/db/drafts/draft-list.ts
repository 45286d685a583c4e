import type { DraftStatus, Platform } from '../../domain/drafts/draft.ts';
import type { Engine } from '../../domain/runs/run.ts';
import { Prisma, type PrismaClient } from '../generated/prisma/client.ts';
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
import { knownMoveSql } from '../moves/move-list.ts';

const { sql } = Prisma;

export interface DraftFilter extends DayRange {
  ids: string[];
  persona: string;
  platform: Platform;
  symbol: string;
  moveId: string;
  status: DraftStatus;
  engine: Engine;
  posted: boolean;
  search: string;
}

const POSTED = sql`d."postedAt" IS NOT NULL`;

export function draftRows(view: View, filter: Given<DraftFilter>): Rows {
  return {
    name: 'drafts',
    from: sql`"Draft" d LEFT JOIN "Move" m ON m.id = d."moveId"`,
    where: allOf(
      knownMoveSql(view),
      filter.ids && sql`d.id = ANY(${filter.ids})`,
      is(sql`d."personaKey"`, filter.persona),
      is(sql`d.platform`, filter.platform),
      is(sql`m.symbol`, filter.symbol),
      is(sql`d."moveId"`, filter.moveId),
      within(sql`m.date`, filter),
      is(sql`d.status`, filter.status),
      is(sql`d.engine`, filter.engine),
      is(POSTED, filter.posted),
      filter.search && contains(sql`d.content`, filter.search),
    ),
  };
}

const SORT_KEYS = {
  CREATED_AT: null,
  DATE: { value: sql`m.date`, type: 'date' },
  SYMBOL: byText(sql`m.symbol`),
  APPROVED_AT: { value: sql`d."approvedAt"`, type: 'timestamptz', nullable: true },
  POSTED_AT: { value: sql`d."postedAt"`, type: 'timestamptz', nullable: true },
} satisfies Record<string, SortKey | null>;

export type DraftSort = keyof typeof SORT_KEYS;

export const listDrafts = listerOf(sql`d.id`, SORT_KEYS, (prisma, where) =>
  prisma.draft.findMany({ where }),
);

export function countByStatus(
  prisma: PrismaClient,
  { from, where }: Rows,
): Promise<{ status: DraftStatus; count: number }[]> {
  return prisma.$queryRaw`SELECT d.status::text, count(*)::int FROM ${from} WHERE ${where} GROUP BY 1`;
}

export const DRAFT_TOTALS = {
  keys: {
    symbol: sql`m.symbol`,
    persona: sql`d."personaKey"`,
    platform: sql`d.platform`,
    status: sql`d.status`,
    engine: sql`d.engine`,
    ...periodsOf(sql`m.date`),
  },
  measures: {
    count: sql`count(*)`,
    approvedCount: countWhere(sql`d.status = 'APPROVED'`),
    declinedCount: countWhere(sql`d.status = 'DECLINED'`),
    postedCount: countWhere(POSTED),
    approvalRate: meanOf(sql`CASE d.status WHEN 'APPROVED' THEN 1 WHEN 'DECLINED' THEN 0 END`),
    meanRevisions: meanOf(sql`d.revision`),
  },
};
