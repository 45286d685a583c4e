import { dayFrom, toColumn } from '../../db/columns.ts';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { CALL_PARTS, knownCalls } from '../../db/grading/call-rows.ts';
import { reviewCall } from '../../domain/grading/review.ts';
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
  for (const { symbol } of await prisma.recordedCall.groupBy({ by: ['symbol'], where: due })) {
    if (signal?.aborted) return;
    const prices = await readGradingPrices(market, symbol, now);
    const query = { where: { ...due, symbol }, include: CALL_PARTS, take: BATCH };
    for (let more = true; more;) {
      const calls = await prisma.recordedCall.findMany(query);
      await prisma.$transaction(async (transaction) => {
        for (const call of calls) {
          const terms = { ...call, asOf: call.asOf.getTime(), priceDate: dayFrom(call.priceDate) };
          const reflect = reflects && call.engine === 'MODEL';
          await saveReview(transaction, call, reviewCall(terms, prices, now), { now, reflect });
        }
      });
      more = calls.length === BATCH && !signal?.aborted;
    }
  }
}
