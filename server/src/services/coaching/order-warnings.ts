import type { OrderWarning } from '../../db/generated/prisma/client.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { profiling } from '../../domain/coaching/profile.ts';
import { warningsAgainst, type Considered, type Warning } from '../../domain/coaching/warnings.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import type { Side } from '../../domain/trades/trade.ts';
import { paced } from '../../ports/pace.ts';
import type { OrderDesk } from '../orders/order-desk.ts';
import { presentRecord } from '../trades/present-record.ts';

async function readAdviser(desk: OrderDesk, ownerId: string) {
  const record = await presentRecord(desk, ownerId);
  await paced(profiling(record));
  return (order: Considered): Warning[] =>
    warningsAgainst(record, order, { ...ownScopeOf(desk, ownerId), now: desk.clock.now() });
}

/**
 * Gives an order's warnings, and records each as shown. One occasion is recorded once. For one who
 * only looks, it records nothing, and gives only those that were shown before.
 */
export async function showWarnings(
  desk: OrderDesk,
  ownerId: string,
  order: Considered,
  { onlyLooking }: { onlyLooking: boolean },
): Promise<OrderWarning[]> {
  const warnings = (await readAdviser(desk, ownerId))(order);
  if (warnings.length === 0) return [];
  const { symbol, side } = order.estimate.terms;
  const shown = { ...ownScopeOf(desk, ownerId), symbol, side, shownAt: new Date(desk.clock.now()) };
  if (!onlyLooking)
    await desk.prisma.orderWarning.createMany({
      data: warnings.map((warning) => ({ ...warning, ...shown, endsAt: new Date(warning.endsAt) })),
      skipDuplicates: true,
    });
  const rows = await desk.prisma.orderWarning.findMany({
    where: { ownerId, occasion: { in: warnings.map(({ occasion }) => occasion) } },
  });
  // The row keeps what was first said; the trader gets today's figures.
  return warnings.flatMap(({ occasion, message, tradeIds }) =>
    rows.filter((row) => row.occasion === occasion).map((row) => ({ ...row, message, tradeIds })),
  );
}

/**
 * Gives the function that names the occasions which an order goes against. It needs no database, so
 * it can run under the order's lock. With no warning to override, the record is not read.
 */
export async function readOverrides(
  desk: OrderDesk,
  ownerId: string,
  side: Side,
): Promise<(order: Considered) => string[]> {
  const standing = await desk.prisma.orderWarning.count({
    where: {
      ...ownScopeOf(desk, ownerId),
      side,
      orderId: null,
      endsAt: { gt: new Date(desk.clock.now()) },
    },
  });
  if (standing === 0) return () => [];
  const advise = await readAdviser(desk, ownerId);
  return (order) => advise(order).map(({ occasion }) => occasion);
}

export async function heedWarning(
  { prisma }: Pick<OrderDesk, 'prisma'>,
  ownerId: string,
  id: string,
): Promise<OrderWarning> {
  await prisma.orderWarning.updateMany({
    where: { id, ownerId, orderId: null },
    data: { heldOff: true },
  });
  const warning = await prisma.orderWarning.findFirst({ where: { id, ownerId } });
  if (!warning) throw new NotFoundError('You have no warning with that id.');
  if (warning.orderId !== null)
    throw new RefusedError('An order has already gone against that warning.');
  return warning;
}
