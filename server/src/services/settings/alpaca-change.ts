import type { Transaction } from '../../db/database.ts';
import { IS_OPEN } from '../../db/orders/order-rows.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { alpacaOf } from '../../settings/alpaca.ts';
import type { Settings } from '../../settings/settings.ts';

/**
 * Without its keys, an order at Alpaca would go on with nobody to follow or cancel it. Keys that no
 * longer reach the account may always be changed, since nothing can be cancelled with them.
 */
export async function refuseStrandingOrders(
  transaction: Transaction,
  practiceId: string | null,
  { before, after }: { before: Settings; after: Settings },
): Promise<void> {
  const [from, to] = [alpacaOf(before), alpacaOf(after)];
  if (!from || from.keyId === to?.keyId) return;
  const account = { broker: 'ALPACA', practiceId, slot: { not: null }, problem: null } as const;
  const open = await transaction.order.count({
    where: { ...IS_OPEN, account },
  });
  if (open === 0) return;
  throw new RefusedError(
    `Your Alpaca account has ${open === 1 ? 'an open order' : `${open} open orders`}, which Candor could no longer follow with other keys. Cancel ${open === 1 ? 'it' : 'them'} in the Portfolio first.`,
  );
}
