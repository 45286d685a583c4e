import type { CallRecord } from '../../domain/cost/call-record.ts';
import type { CountedCall } from '../../domain/cost/usage.ts';
import { storable } from '../../domain/facts/storable.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { toColumn } from '../columns.ts';
import type { ModelCall, PrismaClient } from '../generated/prisma/client.ts';

export const CALL_TEXTS = {
  systemPrompt: true,
  userPrompt: true,
  reply: true,
  output: true,
} as const;

/** Nothing for a call whose run has been deleted. */
export function callFrom<Row extends Pick<ModelCall, 'runId' | 'cost' | 'charge' | 'createdAt'>>({
  runId,
  cost,
  charge,
  createdAt,
  ...rest
}: Row) {
  if (runId === null) return [];
  return [
    {
      ...rest,
      runId,
      cost: cost?.toFixed() ?? null,
      charge: charge.toFixed(),
      createdAt: createdAt.getTime(),
    },
  ];
}

export async function saveCalls(
  prisma: PrismaClient,
  run: { id: string | null; ownerId: string },
  calls: readonly CallRecord[],
  backtest?: { backtestId: string; backtestDay: Date },
): Promise<void> {
  await prisma.modelCall.createMany({
    data: calls.map((call) => ({
      ...call,
      ...backtest,
      runId: run.id,
      ownerId: run.ownerId,
      systemPrompt: storable(call.systemPrompt),
      userPrompt: storable(call.userPrompt),
      reply: storable(call.reply),
      createdAt: toColumn(call.createdAt),
    })),
  });
}

/** Everyone's, as a decimal. */
export async function readChargesSince(prisma: PrismaClient, since: Instant): Promise<string> {
  const { _sum } = await prisma.modelCall.aggregate({
    where: { createdAt: { gte: toColumn(since) } },
    _sum: { charge: true },
  });
  return _sum.charge?.toFixed() ?? '0';
}

/** One user's calls since an instant, summed by UTC month (`YYYY-MM`) and by what tells them apart. */
export function readMonthlyCalls(
  prisma: PrismaClient,
  ownerId: string,
  since: Instant,
): Promise<(CountedCall & { month: string })[]> {
  return prisma.$queryRaw`
    SELECT to_char("createdAt" AT TIME ZONE 'UTC', 'YYYY-MM') AS month, agent, role, model, source::text, "priceBasis",
      count(*)::int AS count, sum("inputTokens")::float8 AS "inputTokens", sum("outputTokens")::float8 AS "outputTokens",
      sum(cost)::text AS cost
    FROM "ModelCall" WHERE "ownerId" = ${ownerId} AND "createdAt" >= ${toColumn(since)}
    GROUP BY 1, 2, 3, 4, 5, 6, cost IS NULL`;
}
