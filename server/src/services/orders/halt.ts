import type { Transaction } from '../../db/database.ts';
import { underOrderLock } from '../../db/orders/order-rows.ts';
import type { OrderHalt } from '../../domain/orders/verdict.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import type { OrderDesk } from './order-desk.ts';
import { announceAccounts } from './paper-accounts.ts';

export async function readHalt(
  client: Transaction,
  settings: Settings,
  ownerId: string,
): Promise<OrderHalt> {
  const { ordersHalted } = await client.user.findUniqueOrThrow({ where: { id: ownerId } });
  const bySetting = settings.get(FIELDS.ordersHalted);
  return { halted: ordersHalted || bySetting, bySetting };
}

/** Under the lock, so that no intent is stored after it returns. */
export function setHalt(
  { prisma, settings }: OrderDesk,
  ownerId: string,
  halted: boolean,
): Promise<OrderHalt> {
  return underOrderLock(prisma, ownerId, async (transaction) => {
    const { count } = await transaction.user.updateMany({
      where: { id: ownerId, ordersHalted: !halted },
      data: { ordersHalted: halted },
    });
    if (count > 0) await announceAccounts(transaction, ownerId);
    return readHalt(transaction, settings, ownerId);
  });
}
