import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import { IS_OPEN, readOrders, underOrderLock } from '../../db/orders/order-rows.ts';
import type { OrderDesk } from './order-desk.ts';
import { announceAccounts, findOpenAccount, openAccount } from './paper-accounts.ts';
import { conclude } from './record-progress.ts';

/**
 * Closes an account, with its open orders, and gives the one that takes its place. `externalId`
 * is that of the account which an outside broker now shows; one seen before is opened again.
 */
export function replaceAccount(
  { prisma, clock }: OrderDesk,
  account: PaperAccount,
  externalId: string | null,
): Promise<PaperAccount> {
  const { id, ownerId, broker, practiceId, slot } = account;
  return underOrderLock(prisma, ownerId, async (transaction) => {
    const present = await findOpenAccount(transaction, account);
    if (present && present.id !== id) return present;

    const outside = externalId !== null;
    const reason = outside
      ? 'Its account was reset or replaced at the broker.'
      : 'Its account was reset.';
    for (const order of await readOrders(transaction, { where: { accountId: id, ...IS_OPEN } }))
      await conclude(transaction, order, { status: 'CANCELLED', reason, givenUp: outside });
    await transaction.paperAccount.update({ where: { id }, data: { slot: null } });
    await announceAccounts(transaction, ownerId);

    const earlier =
      outside &&
      (await transaction.paperAccount.findFirst({
        where: { ownerId, broker, practiceId, externalId },
      }));
    return earlier
      ? transaction.paperAccount.update({ where: { id: earlier.id }, data: { slot } })
      : openAccount(transaction, account, clock.now(), { externalId, followsReset: outside });
  });
}
