import type { RecordedCall } from '../../domain/grading/call.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { toColumn } from '../columns.ts';
import { Prisma, type PrismaClient } from '../generated/prisma/client.ts';
import { findCalls } from './call-rows.ts';

interface Search {
  ownerId: string;
  practiceId: string | null;
  symbol: string;
  simulated: boolean;
  asOf: Instant;
  /** Of the symbol's own calls, and again of the others. */
  limit: number;
}

/** The latest calls that were graded by `asOf`: the symbol's own, then others. With none, it is one query. */
export async function readGradedCalls(
  prisma: PrismaClient,
  { ownerId, practiceId, symbol, simulated, asOf, limit }: Search,
): Promise<RecordedCall[]> {
  const time = toColumn(asOf);
  const latest = (which: Prisma.Sql) => Prisma.sql`(
    SELECT id FROM "RecordedCall" call
    WHERE "ownerId" = ${ownerId} AND ${which} AND "asOf" <= ${time}
      AND ("practiceId" IS NULL OR "practiceId" = ${practiceId})
      AND record ${Prisma.raw(simulated ? '=' : '<>')} 'SIMULATED'
      AND EXISTS (SELECT FROM "CallGrade" WHERE "callId" = call.id AND span <> 'HORIZON' AND "knownAt" <= ${time})
    ORDER BY "asOf" DESC, id DESC LIMIT ${Prisma.raw(String(limit))})`;
  const rows = await prisma.$queryRaw<{ id: string }[]>`
    ${latest(Prisma.sql`symbol = ${symbol}`)} UNION ALL ${latest(Prisma.sql`symbol <> ${symbol}`)}`;
  if (rows.length === 0) return [];
  const calls = await findCalls(
    prisma,
    {
      where: { id: { in: rows.map(({ id }) => id) } },
      orderBy: [{ asOf: 'desc' }, { id: 'desc' }],
    },
    asOf,
  );
  return calls.toSorted(
    (one, other) => Number(other.symbol === symbol) - Number(one.symbol === symbol),
  );
}
