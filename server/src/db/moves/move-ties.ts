// A decision reads no move, and no row joins the two. These say what they do have in common.
import { LOOKBACK_DAYS, MAX_HEADLINE_CHARACTERS } from '../../domain/facts/news-facts.ts';
import { Prisma, type PrismaClient } from '../generated/prisma/client.ts';
import type { View } from '../lists/conditions.ts';
import { knownMoveSql } from './move-list.ts';

const { sql } = Prisma;

/** The most that a link from something shared gives, since it has no pages. */
export const MAX_LINKED = 100;

/** The Move `m` is an unusual day of the Decision `d`'s symbol, in the week up to its last close. */
const FOLLOWS = sql`m.symbol = d.symbol AND m."isAnomaly"
  AND d."priceDate" >= m.date AND d."priceDate" < m.date + ${LOOKBACK_DAYS}::int`;

/** A headline is cut for the prompt, so only the starts of two titles can be compared. */
const TITLE_START = MAX_HEADLINE_CHARACTERS / 2;

/** The Decision `d` was shown the article of the Evidence `e`, whose Move is `m`. */
const WAS_SHOWN = sql`m.id = e."moveId" AND m.symbol = d.symbol
  AND d."asOf" BETWEEN e."publishedAt" AND e."publishedAt" + make_interval(days => ${LOOKBACK_DAYS + 1}::int)
  AND EXISTS (SELECT FROM "Fact" f WHERE f."runId" = d."runId" AND f.symbol = d.symbol AND f.topic = 'NEWS'
    AND (f.url = e.url OR left(f.text, ${TITLE_START}::int) = left(e.title, ${TITLE_START}::int)))`;

/** A condition on a column of decisions' ids. */
export function followsMove(decisionId: Prisma.Sql, view: View, moveId?: string | null) {
  return (
    typeof moveId === 'string' &&
    sql`${decisionId} IN (SELECT d.id FROM "Decision" d, "Move" m
      WHERE m.id = ${moveId} AND d."ownerId" = ${view.ownerId} AND ${FOLLOWS} AND ${knownMoveSql(view)})`
  );
}

export interface Tie {
  decisionId: string;
  moveId: string;
  /** Of the evidence, where the tie is an article. */
  rank: number;
}

const TIES = {
  DAY: { tables: sql`"Decision" d, "Move" m`, rank: sql`0`, tie: FOLLOWS },
  ARTICLE: { tables: sql`"Decision" d, "Move" m, "Evidence" e`, rank: sql`e.rank`, tie: WAS_SHOWN },
};

/** The viewer's: the latest move first, then its best article, then the newest decision. */
export function readTies(
  prisma: PrismaClient,
  view: View,
  kind: keyof typeof TIES,
  of: { decisionIds: string[] } | { moveIds: string[] },
): Promise<Tie[]> {
  const { tables, rank, tie } = TIES[kind];
  const ofMoves = 'moveIds' in of;
  return prisma.$queryRaw`
    SELECT "decisionId", "moveId", rank FROM (
      SELECT d.id AS "decisionId", m.id AS "moveId", m.date, ${rank} AS rank,
        row_number() OVER (PARTITION BY ${ofMoves ? sql`m.id, (${rank})::int` : sql`d.id`} ORDER BY d.id DESC) AS place
      FROM ${tables}
      WHERE ${ofMoves ? sql`m.id = ANY(${of.moveIds})` : sql`d.id = ANY(${of.decisionIds})`}
        AND d."ownerId" = ${view.ownerId} AND ${tie} AND ${knownMoveSql(view)}) ties
    WHERE place <= ${MAX_LINKED} ORDER BY date DESC, rank, "decisionId" DESC`;
}

/** The viewer's own and the newsroom's, newest first. */
export function readMoveRuns(
  prisma: PrismaClient,
  ownerId: string,
  moveIds: string[],
): Promise<{ id: string; moveId: string }[]> {
  return prisma.$queryRaw`
    SELECT id, "moveId" FROM (
      SELECT id, "moveId", row_number() OVER (PARTITION BY "moveId" ORDER BY id DESC) AS place FROM "Run"
      WHERE "moveId" = ANY(${moveIds}) AND ("ownerId" = ${ownerId} OR purpose = 'NEWSROOM')) runs
    WHERE place <= ${MAX_LINKED} ORDER BY id DESC`;
}
