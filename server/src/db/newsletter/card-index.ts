import { EVIDENCE_STRENGTHS } from '../../domain/moves/move.ts';
import { SECTIONS, type CardFilter, type Place } from '../../domain/newsletter/card.ts';
import { mondayOf, type Day } from '../../domain/time/day.ts';
import type { Transaction } from '../database.ts';
import { Prisma } from '../generated/prisma/client.ts';
import { allOf } from '../lists/conditions.ts';

const { sql } = Prisma;

/** Whose cards, and up to which day. */
export interface Reader {
  ownerId: string;
  lastDay: Day;
}

/** Both ends are included. */
export interface Days {
  from?: Day;
  to?: Day;
}

/** What puts a card in one section or another. */
export interface Standing extends Reader {
  /** Those that tell of a position held on their day. */
  exposedCardIds: string[];
  held: string[];
  watched: string[];
}

export interface IndexedCard extends Place {
  /** That of its move or, for a market day, of the benchmark's. */
  id: string;
  unread: boolean;
}

/** `marks` names every revision and approval on a card. It is read while the reader has seen them all. */
const cardsOf = ({ ownerId, lastDay }: Reader, { from, to }: Days = {}) => sql`
  SELECT lead.id, lead.symbol, lead.date, lead.strength, parts.symbols, takes.marks IS NOT NULL AS "hasTakes",
    parts.marks || takes.marks AS marks, ((parts.marks || takes.marks) <@ reading.seen) IS NOT TRUE AS unread
  FROM (
    SELECT coalesce("storyId", id) AS id, array_agg(symbol) AS symbols,
      array_agg(concat_ws(' ', symbol, revision, cause)) AS marks
    FROM "Move" WHERE date <= ${to && to < lastDay ? to : lastDay}::date
      ${from ? sql`AND date >= ${from}::date` : Prisma.empty}
    GROUP BY 1 HAVING bool_or("isAnomaly")
  ) parts
  JOIN "Move" lead ON lead.id = parts.id
  LEFT JOIN (
    SELECT coalesce(m."storyId", m.id) AS id,
      array_agg(concat_ws(' ', d.id, d.revision, extract(epoch FROM d."approvedAt"))) AS marks
    FROM "Draft" d JOIN "Move" m ON m.id = d."moveId" WHERE d.status = 'APPROVED' GROUP BY 1
  ) takes ON takes.id = lead.id
  LEFT JOIN "MoveRead" reading ON reading."moveId" = lead.id AND reading."ownerId" = ${ownerId}`;

const WEEK = sql`date - extract(isodow FROM date)::int + 1`;

export const daysOf = ({ from, to }: CardFilter): Days => ({
  from: from ?? undefined,
  to: to ?? undefined,
});

/** All of a filter that needs no knowledge of the reader's positions. */
function matching(reader: Reader, filter: CardFilter): Prisma.Sql {
  const { unread, leastStrength, hasTakes } = filter;
  const strengths =
    leastStrength && EVIDENCE_STRENGTHS.slice(0, EVIDENCE_STRENGTHS.indexOf(leastStrength) + 1);
  return sql`(${cardsOf(reader, daysOf(filter))}) cards WHERE ${allOf(
    typeof unread === 'boolean' && sql`unread = ${unread}`,
    typeof hasTakes === 'boolean' && sql`"hasTakes" = ${hasTakes}`,
    strengths && sql`strength::text = ANY(${strengths}::text[])`,
  )}`;
}

function ranked(standing: Standing, filter: CardFilter, exposedToSymbol: string[]): Prisma.Sql {
  const { exposedCardIds, held, watched } = standing;
  const { section, symbol } = filter;
  return sql`(
    SELECT *, ${WEEK} AS week, CASE
      WHEN id = ANY(${exposedCardIds}::text[]) OR symbols && ${held}::text[] THEN 0
      WHEN symbols && ${watched}::text[] THEN 1 ELSE 2 END AS rank
    FROM ${matching(standing, filter)}
  ) ranked WHERE ${allOf(
    section && sql`rank = ${SECTIONS.indexOf(section)}`,
    symbol && sql`(${symbol} = ANY(symbols) OR id = ANY(${exposedToSymbol}::text[]))`,
  )}`;
}

/** The latest first, by its Monday. It ignores the filter's `section` and `symbol`. */
export function countByWeek(client: Transaction, reader: Reader, filter: CardFilter) {
  return client.$queryRaw<{ week: Day; count: number }[]>`
    SELECT to_char(week, 'YYYY-MM-DD') AS week, count FROM (
      SELECT ${WEEK} AS week, count(*)::int FROM ${matching(reader, filter)} GROUP BY 1
    ) weeks ORDER BY weeks.week DESC`;
}

/** The order is: later weeks first, then by section, then later days first, then by symbol. */
function beyond({ section, date, symbol }: Place): Prisma.Sql {
  return sql`AND (${mondayOf(date)}::date - week, rank, ${date}::date - date, symbol COLLATE "C")
    > (0, ${SECTIONS.indexOf(section)}::int, 0, ${symbol}::text)`;
}

/** `exposedToSymbol` are the cards that tell of a position in the filter's symbol. */
export function cardIndex(
  client: Transaction,
  standing: Standing,
  filter: CardFilter,
  exposedToSymbol: string[],
) {
  const cards = ranked(standing, filter, exposedToSymbol);
  return {
    page: (after: Place | null, limit: number) => client.$queryRaw<IndexedCard[]>`
      SELECT id, symbol, to_char(date, 'YYYY-MM-DD') AS date, unread,
        (${[...SECTIONS]}::text[])[rank + 1] AS section
      FROM ${cards} ${after ? beyond(after) : Prisma.empty}
      ORDER BY week DESC, rank, ranked.date DESC, symbol COLLATE "C" LIMIT ${limit}`,
    count: () => countOf(client, cards),
  };
}

async function countOf(client: Transaction, rows: Prisma.Sql): Promise<number> {
  const [row] = await client.$queryRaw<{ count: number }[]>`SELECT count(*)::int FROM ${rows}`;
  return row?.count ?? 0;
}

export function countUnread(client: Transaction, reader: Reader): Promise<number> {
  return countOf(client, sql`(${cardsOf(reader)}) cards WHERE unread`);
}

export async function isCard(client: Transaction, reader: Reader, id: string): Promise<boolean> {
  return (await countOf(client, sql`(${cardsOf(reader)}) cards WHERE id = ${id}`)) > 0;
}

/** One card, or all. Gives how many were unread. */
export function saveSeen(client: Transaction, reader: Reader, id: string | null): Promise<number> {
  return client.$executeRaw`
    INSERT INTO "MoveRead" ("ownerId", "moveId", seen)
    SELECT ${reader.ownerId}, id, marks FROM (${cardsOf(reader)}) cards
    WHERE unread ${id === null ? Prisma.empty : sql`AND id = ${id}`} ORDER BY id
    ON CONFLICT ("ownerId", "moveId") DO UPDATE SET seen = EXCLUDED.seen`;
}
