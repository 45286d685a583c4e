import type { CallRecord } from '../../domain/cost/call-record.ts';
import { NEWSROOM, payerOf, type Payer } from '../../domain/cost/payer.ts';
import type { CountedCall } from '../../domain/cost/usage.ts';
import type { RunPurpose } from '../../domain/runs/run.ts';
import { storable } from '../../domain/text/outside-text.ts';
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
  run: { id: string | null; ownerId: string; purpose?: RunPurpose },
  calls: readonly CallRecord[],
  backtest?: { backtestId: string; backtestDay: Date },
): Promise<void> {
  await prisma.modelCall.createMany({
    data: calls.map((call) => ({
      ...call,
      ...backtest,
      runId: run.id,
      ownerId: run.ownerId,
      newsroomPays: payerOf(run) === NEWSROOM,
      systemPrompt: storable(call.systemPrompt),
      userPrompt: storable(call.userPrompt),
      reply: storable(call.reply),
      createdAt: toColumn(call.createdAt),
    })),
  });
}

/** As decimals: one payer's, and everyone's. */
export interface Charges {
  own: string;
  all: string;
}

export async function readChargesSince(
  prisma: PrismaClient,
  since: Instant,
  payer: Payer,
): Promise<Charges> {
  const [charges] = await prisma.$queryRaw<[Charges]>`
    SELECT coalesce(sum(charge), 0)::text AS all,
      coalesce(sum(charge) FILTER (WHERE CASE WHEN "newsroomPays" THEN ${NEWSROOM} ELSE "ownerId" END = ${payer}), 0)::text AS own
    FROM "ModelCall" WHERE "createdAt" >= ${toColumn(since)}`;
  return charges;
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

/** Everyone's calls in a span of time, summed by user and by what tells them apart. */
export function readCallsByUser(
  prisma: PrismaClient,
  from: Instant,
  until: Instant,
): Promise<(CountedCall & { userId: string })[]> {
  return prisma.$queryRaw`
    SELECT "ownerId" AS "userId", agent, role, model, source::text, "priceBasis",
      count(*)::int AS count, sum("inputTokens")::float8 AS "inputTokens", sum("outputTokens")::float8 AS "outputTokens",
      sum(cost)::text AS cost
    FROM "ModelCall" WHERE "createdAt" >= ${toColumn(from)} AND "createdAt" < ${toColumn(until)}
    GROUP BY 1, 2, 3, 4, 5, 6, cost IS NULL`;
}
