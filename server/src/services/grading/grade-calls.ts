import { dayFrom, toColumn } from '../../db/columns.ts';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { CALL_PARTS, knownCalls, type CallRow } from '../../db/grading/call-rows.ts';
import { reviewCall, type Review } from '../../domain/grading/review.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Desk } from '../desk.ts';
import { readGradingPrices } from './read-prices.ts';
import { saveReview } from './save-review.ts';

export type GradingNeeds = Pick<Desk, 'prisma' | 'market' | 'clock' | 'practice' | 'settings'>;

/** Calls in one transaction, which is short enough for the API to go on beside it. */
const BATCH = 25;

/** Looks once at each call that is due, and reads each symbol's prices once. With none due, it is one query. */
export async function gradeDueCalls(
  { prisma, market, clock, practice, settings }: GradingNeeds,
  only: Prisma.RecordedCallWhereInput = {},
  signal?: AbortSignal,
): Promise<void> {
  const now = clock.now();
  const due = {
    AND: [only, knownCalls(now, practice?.id ?? null)],
    dueAt: { lte: toColumn(now) },
  };
  const reflects = settings.get(FIELDS.gradeReflections);
  const query = {
    where: due,
    include: CALL_PARTS,
    orderBy: { symbol: 'asc' },
    take: BATCH,
  } as const;
  let last: { symbol: string; prices: Awaited<ReturnType<typeof readGradingPrices>> } | undefined;
  for (let more = true; more;) {
    const calls = await prisma.recordedCall.findMany(query);
    if (calls.length === 0) return;
    const reviewed: { call: CallRow; review: Review }[] = [];
    for (const call of calls) {
      if (signal?.aborted) return;
      const { symbol } = call;
      if (last?.symbol !== symbol)
        last = { symbol, prices: await readGradingPrices(market, symbol, now) };
      const terms = { ...call, asOf: call.asOf.getTime(), priceDate: dayFrom(call.priceDate) };
      reviewed.push({ call, review: reviewCall(terms, last.prices, now) });
    }
    await prisma.$transaction(async (transaction) => {
      for (const { call, review } of reviewed) {
        const reflect = reflects && call.engine === 'MODEL';
        await saveReview(transaction, call, review, { now, reflect });
      }
    });
    more = calls.length === BATCH;
  }
}
