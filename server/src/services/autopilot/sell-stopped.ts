import { readOwnLot } from '../../db/autopilot/own-lot.ts';
import type { Skip } from '../../domain/autopilot/session.ts';
import { stopSale } from '../../domain/autopilot/stops.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { Exact } from '../../domain/money/exact.ts';
import { readPricing } from '../orders/read-pricing.ts';
import type { Attempt, Settlement } from './attempt.ts';
import type { Account } from './inspect-account.ts';
import { skipped, submitOrder } from './submit-order.ts';

const CHANGED: Skip = {
  skip: 'NOTHING_TO_ORDER',
  message: 'It had crossed its stop, but the price or the position changed before the order.',
};

/** Gives what stood in the way of a sale that was due. */
async function sellIfStopped(
  attempt: Attempt,
  account: Account,
  symbol: string,
): Promise<Settlement | null> {
  const { prisma, market } = attempt.desk;
  const where = { accountId: account.row.id, symbol };
  const lot = await readOwnLot(prisma, where);
  const sale = lot && stopSale(lot, await readPricing(market, symbol), account);
  if (!sale) return null;
  const { quantity, message } = sale;
  if (new Exact(quantity).isZero())
    return skipped({ skip: 'NOTHING_TO_ORDER', message: `${message} Open sells hold its shares.` });
  return submitOrder(attempt, {
    symbol,
    order: { side: 'SELL', quantity, notional: null },
    decisionId: null,
    message,
    stopped: true,
    async objection(client, standing, pricing) {
      const now = await readOwnLot(client, where);
      const due = now && stopSale(now, pricing, standing);
      return due && new Exact(due.quantity).gte(quantity) ? null : CHANGED;
    },
  });
}

/**
 * Sells each position of the autopilot's own that has crossed its stop. It needs no analysis. Before
 * the last try, a sale that does not go through is only noted.
 */
export async function sellStopped(
  attempt: Attempt,
  account: Account,
  { lastTry }: { lastTry: boolean },
): Promise<void> {
  const held = new Set(account.account.positions.map(({ symbol }) => symbol));
  for (const symbol of await attempt.unsettledSymbols()) {
    if (!held.has(symbol)) continue;
    try {
      const obstacle = await sellIfStopped(attempt, account, symbol);
      if (obstacle && lastTry) await attempt.settle(symbol, { ...obstacle, stopped: true });
      else if (obstacle)
        await attempt.noteError(`${symbol} was not sold at its stop. ${obstacle.message}`);
    } catch (error) {
      if (!(error instanceof ExpectedError)) throw error;
      await attempt.noteError(`The stop of ${symbol} could not be checked. ${error.message}`);
    }
  }
}
