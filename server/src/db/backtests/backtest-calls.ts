import type { CallRecord } from '../../domain/cost/call-record.ts';
import type { CountedCall } from '../../domain/cost/usage.ts';
import type { Day } from '../../domain/time/day.ts';
import { decimalFrom, toColumn } from '../columns.ts';
import type { PrismaClient } from '../generated/prisma/client.ts';

/** Each backtest's calls, summed by what tells them apart. The manager's come first. */
export function readCountedCalls(
  prisma: PrismaClient,
  backtestIds: string[],
): Promise<(CountedCall & { backtestId: string })[]> {
  return prisma.$queryRaw`
    SELECT agent, role, model, source::text, "priceBasis", "backtestId", count(*)::int AS count,
      sum("inputTokens")::float8 AS "inputTokens", sum("outputTokens")::float8 AS "outputTokens", sum(cost)::text AS cost
    FROM "ModelCall" WHERE "backtestId" = ANY(${backtestIds})
    GROUP BY 1, 2, 3, 4, 5, 6, cost IS NULL ORDER BY role <> 'manager', model`;
}

/** A decimal, in USD. */
export async function readCharged(prisma: PrismaClient, backtestId: string): Promise<string> {
  const { _sum } = await prisma.modelCall.aggregate({
    where: { backtestId },
    _sum: { charge: true },
  });
  return decimalFrom(_sum.charge) ?? '0';
}

/** Oldest first. With a symbol, only those that served it. */
export async function readDayCalls(
  prisma: PrismaClient,
  backtestId: string,
  day: Day,
  symbol?: string,
): Promise<CallRecord[]> {
  const serving = symbol === undefined ? {} : { OR: [{ symbol }, { symbol: null }] };
  const rows = await prisma.modelCall.findMany({
    where: { backtestId, backtestDay: toColumn(day), ...serving },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  return rows.map((row) => ({
    ...row,
    cost: decimalFrom(row.cost),
    charge: row.charge.toFixed(),
    createdAt: row.createdAt.getTime(),
  }));
}
