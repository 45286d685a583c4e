import type { Action } from '../../domain/decisions/decision.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import type { RecordedCall, RecordKind } from '../../domain/grading/call.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Listing } from '../../ports/run-reader.ts';
import { toColumn } from '../columns.ts';
import type { Prisma, PrismaClient } from '../generated/prisma/client.ts';
import { findCalls, knownCalls } from '../grading/call-rows.ts';

export interface CallFilter {
  ownerId: string;
  record?: RecordKind | null;
  symbol?: string | null;
  action?: Action | null;
  /** Whether it counts in the statistics, as one that was cut short does. */
  graded?: boolean | null;
}

function whereOf(filter: CallFilter, now: Instant): Prisma.RecordedCallWhereInput {
  const { ownerId, record, symbol, action, graded } = filter;
  const outcome = { span: { not: 'HORIZON' }, knownAt: { lte: toColumn(now) } } as const;
  return {
    ownerId,
    ...(record && { record }),
    ...(symbol && { symbol }),
    ...(action && { managerAction: action }),
    ...(typeof graded === 'boolean' && { grades: graded ? { some: outcome } : { none: outcome } }),
  };
}

/** The latest `asOf` first. No call is ever deleted, so an id keeps its place as a cursor. */
export function callHistory(
  prisma: PrismaClient,
  filter: CallFilter,
  { now, practiceId }: { now: Instant; practiceId: string | null },
): Listing<RecordedCall> {
  const where = { ...whereOf(filter, now), ...knownCalls(now, practiceId) };

  async function beyond(id: string): Promise<Prisma.RecordedCallWhereInput> {
    const place = await prisma.recordedCall.findFirst({
      where: { id, ownerId: filter.ownerId },
      select: { asOf: true },
    });
    if (!place) throw new InvalidInputError('`after` must be the `endCursor` of a page of calls.');
    return { OR: [{ asOf: { lt: place.asOf } }, { asOf: place.asOf, id: { lt: id } }] };
  }

  return {
    count: () => prisma.recordedCall.count({ where }),
    page: async ({ after, limit }) =>
      findCalls(
        prisma,
        {
          where: after === null ? where : { AND: [where, await beyond(after)] },
          orderBy: [{ asOf: 'desc' }, { id: 'desc' }],
          take: limit,
        },
        now,
      ),
  };
}
