import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { OrderDesk } from './order-desk.ts';
import { presentAccount } from './paper-accounts.ts';
import { readAccount } from './read-account.ts';
import { replaceAccount } from './replace-account.ts';

/** Past orders and trades stay on the trader's record. */
export function resetAccount(
  desk: OrderDesk,
  ownerId: string,
  { simulated, confirm }: { simulated: boolean; confirm: boolean },
): Promise<PaperAccount> {
  return desk.trading.turns.take(ownerId, async () => {
    const account = await presentAccount(desk, ownerId, simulated);
    if (account.broker !== 'BUILT_IN')
      throw new RefusedError(
        "An Alpaca account is reset in Alpaca's dashboard. Give Candor the new keys afterwards.",
      );
    if (!confirm)
      throw new RefusedError(
        'A reset cancels open orders and gives up every position. Confirm it to go ahead.',
      );
    await readAccount(desk, account); // Whatever had fallen due still fills.
    return replaceAccount(desk, account, null);
  });
}
