import type { WarningOutcome } from '../../domain/coaching/warnings.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Listing } from '../../ports/run-reader.ts';
import type { Transaction } from '../database.ts';
import type { OrderWarning, Prisma } from '../generated/prisma/client.ts';
import { newestFirst } from '../paging.ts';
import type { OwnScope } from '../practice/own-scope.ts';

const OUTCOMES: Record<WarningOutcome, (now: Date) => Prisma.OrderWarningWhereInput> = {
  OPEN: (now) => ({ orderId: null, heldOff: false, endsAt: { gt: now } }),
  HEEDED: (now) => ({ orderId: null, OR: [{ heldOff: true }, { endsAt: { lte: now } }] }),
  OVERRIDDEN: () => ({ orderId: { not: null } }),
};

export function outcomeOf(
  { orderId, heldOff, endsAt }: OrderWarning,
  now: Instant,
): WarningOutcome {
  if (orderId !== null) return 'OVERRIDDEN';
  return heldOff || endsAt.getTime() <= now ? 'HEEDED' : 'OPEN';
}

export function listWarnings(
  client: Transaction,
  scope: OwnScope,
  outcome: WarningOutcome | null,
  now: Instant,
): Listing<OrderWarning> {
  const where = { ...scope, ...(outcome && OUTCOMES[outcome](new Date(now))) };
  return {
    page: (request) => client.orderWarning.findMany(newestFirst(where, request)),
    count: () => client.orderWarning.count({ where }),
  };
}

/** In the transaction that stores the order. The first order against a warning stays its override. */
export async function overrideWarnings(
  transaction: Transaction,
  { id, ownerId }: { id: string; ownerId: string },
  occasions: string[],
): Promise<void> {
  if (occasions.length === 0) return;
  await transaction.orderWarning.updateMany({
    where: { ownerId, occasion: { in: occasions }, orderId: null },
    data: { orderId: id },
  });
}
