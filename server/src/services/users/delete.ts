import { eraseOwnedRows } from '../../db/access/erase-owned.ts';
import { announceAutopilot } from '../../db/autopilot/session-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { takeLock } from '../../db/locks.ts';
import { lockMemories } from '../../db/memories/forget.ts';
import { IS_OPEN, underOrderLock } from '../../db/orders/order-rows.ts';
import { announceRecord, recordLockOf } from '../../db/trades/record-version.ts';
import { NotFoundError, RefusedError } from '../../domain/failures/refusals.ts';
import { todayStart } from '../cost/day-tally.ts';
import type { Desk } from '../desk.ts';
import { announceAccounts } from '../orders/paper-accounts.ts';
import { ERASED } from '../runs/delete-run.ts';
import { stopWork } from './stop-work.ts';

export function countOpenAtAlpaca(client: Transaction, ownerId: string): Promise<number> {
  return client.order.count({
    where: { ownerId, ...IS_OPEN, account: { broker: 'ALPACA' } },
  });
}

/** Cancelling them unasked would take the stops off positions that stay at Alpaca. */
async function requireNoneAtAlpaca(client: Transaction, ownerId: string): Promise<void> {
  const count = await countOpenAtAlpaca(client, ownerId);
  if (count === 0) return;
  throw new RefusedError(
    `You have ${count === 1 ? 'an open order' : `${count} open orders`} at Alpaca, which could still fill with no record here. Cancel what is open first, or choose to leave it there.`,
  );
}

/** Today's calls keep their cost and nothing else, so that erasing frees no budget. */
async function eraseModelCalls(transaction: Transaction, ownerId: string): Promise<void> {
  await transaction.$executeRaw`
    DELETE FROM "CachedReply" WHERE "promptHash" IN (SELECT "promptHash" FROM "ModelCall" WHERE "ownerId" = ${ownerId} AND source = 'MODEL')`;
  await transaction.modelCall.deleteMany({
    where: { ownerId, OR: [{ createdAt: { lt: toColumn(todayStart()) } }, { charge: 0 }] },
  });
  await transaction.modelCall.updateMany({
    where: { ownerId },
    data: { ...ERASED, backtestDay: null },
  });
}

/** All or nothing, once the user's work has stopped. */
async function erase(
  desk: Desk,
  userId: string,
  steps: Record<'before' | 'after', (transaction: Transaction) => Promise<unknown>>,
): Promise<void> {
  await steps.before(desk.prisma);
  await underOrderLock(desk.prisma, userId, (transaction) =>
    transaction.autopilot.updateMany({ where: { ownerId: userId }, data: { mode: 'OFF' } }),
  );
  await stopWork(desk, userId, 'Your data is being deleted.');
  await underOrderLock(desk.prisma, userId, async (transaction) => {
    await takeLock(transaction, recordLockOf(userId));
    await lockMemories(transaction, userId);
    await steps.before(transaction);
    await eraseModelCalls(transaction, userId);
    await eraseOwnedRows(transaction, userId);
    await steps.after(transaction);
  });
  desk.records.drop(userId);
  await desk.memories.catchUp();
}

/** The account stays, with its password, sessions and keys, and its halt on orders. */
export function eraseData(
  desk: Desk,
  id: string,
  { leaveAlpacaOrders }: { leaveAlpacaOrders: boolean },
): Promise<void> {
  return erase(desk, id, {
    before: async (client) => leaveAlpacaOrders || requireNoneAtAlpaca(client, id),
    async after(transaction) {
      await transaction.user.update({
        where: { id },
        data: { timeZone: null, coolOffMinutes: null },
      });
      await announceRecord(transaction, id);
      await announceAccounts(transaction, id);
      await announceAutopilot(transaction, id);
    },
  });
}

/** With all of their data. The loss of the row is what ends their subscriptions. */
export function deleteUser(desk: Desk, id: string): Promise<void> {
  return erase(desk, id, {
    async before(client) {
      const user = await client.user.findUnique({ where: { id } });
      if (!user) throw new NotFoundError('There is no user with that id.');
      if (user.profile !== null)
        throw new RefusedError(
          'The owner, the demo trader and the newsroom always keep their accounts.',
        );
    },
    after: (transaction) => transaction.user.delete({ where: { id } }),
  });
}
