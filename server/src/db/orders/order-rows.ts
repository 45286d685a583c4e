import type { OrderChange } from '../../domain/orders/progress.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { OPEN_STATUSES } from '../../domain/orders/transitions.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { decimalFrom, toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type { Prisma, PrismaClient } from '../generated/prisma/client.ts';
import { underLock } from '../locks.ts';
import { termsColumns, termsFrom } from './terms-columns.ts';

export const IS_OPEN = { status: { in: OPEN_STATUSES } };

/** Every write to a user's orders, accounts and halt switch happens under this. */
export function underOrderLock<Result>(
  prisma: PrismaClient,
  ownerId: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return underLock(prisma, `orders ${ownerId}`, work);
}

/** Oldest first, unless the query says otherwise. */
export async function readOrders(
  client: Transaction,
  query: Pick<Prisma.OrderFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<StoredOrder[]> {
  const rows = await client.order.findMany({
    orderBy: { id: 'asc' },
    ...query,
    include: { instrument: true },
  });
  return rows.map((row) => ({
    ...row,
    ...termsFrom(row),
    protectiveStopPrice: decimalFrom(row.protectiveStopPrice),
    value: row.value.toFixed(),
    filledQuantity: row.filledQuantity.toFixed(),
    filledAmount: row.filledAmount.toFixed(),
    filledValue: row.filledValue.toFixed(),
    sentAt: row.sentAt.getTime(),
  }));
}

export async function findOrder(
  client: Transaction,
  where: Prisma.OrderWhereInput,
): Promise<StoredOrder | null> {
  return (await readOrders(client, { where, take: 1 }))[0] ?? null;
}

export async function requireOrder(client: Transaction, id: string): Promise<StoredOrder> {
  const order = await findOrder(client, { id });
  if (!order) throw new Error(`The order ${id} is gone`);
  return order;
}

/** What `Standing.orders` needs. */
export function readCountingOrders(
  client: Transaction,
  account: { id: string; version: number },
  dayStart: Instant,
): Promise<StoredOrder[]> {
  const OR = [
    IS_OPEN,
    { placedAt: { gte: toColumn(dayStart) } },
    { version: { gt: account.version } },
  ];
  return readOrders(client, { where: { accountId: account.id, OR } });
}

async function nextVersion(transaction: Transaction, accountId: string): Promise<number> {
  const { version } = await transaction.paperAccount.update({
    where: { id: accountId },
    data: { version: { increment: 1 } },
    select: { version: true },
  });
  return version;
}

export type Intent = Omit<
  StoredOrder,
  | Exclude<keyof OrderChange, 'quantity' | 'limitPrice' | 'stopPrice'>
  | 'id'
  | 'version'
  | 'currency'
>;

export async function insertIntent(transaction: Transaction, intent: Intent): Promise<StoredOrder> {
  const { ownerId, accountId, request, decisionId, protectsId, protectiveStopPrice, value } =
    intent;
  const { id } = await transaction.order.create({
    data: {
      ...termsColumns(intent),
      ownerId,
      accountId,
      request,
      decisionId,
      autopilotSessionId: intent.autopilotSessionId,
      protectsId,
      protectiveStopPrice,
      value,
      currency: intent.instrument.currency,
      sentAt: toColumn(intent.sentAt),
      version: await nextVersion(transaction, accountId),
    },
    select: { id: true },
  });
  return requireOrder(transaction, id);
}

export async function updateOrder(
  transaction: Transaction,
  order: StoredOrder,
  change: OrderChange,
): Promise<StoredOrder> {
  const data = { ...change, version: await nextVersion(transaction, order.accountId) };
  await transaction.order.updateMany({ where: { id: order.id }, data });
  return { ...order, ...data };
}
