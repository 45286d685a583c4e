import { dayFrom, toColumn } from '../../db/columns.ts';
import type { PaperAccount } from '../../db/generated/prisma/client.ts';
import {
  findOrder,
  insertIntent,
  IS_OPEN,
  readCountingOrders,
  readOrders,
  requireOrder,
  underOrderLock,
} from '../../db/orders/order-rows.ts';
import { nullIfExpected } from '../../domain/failures/refusals.ts';
import { Exact, sharesAfterSplit, toCents } from '../../domain/money/exact.ts';
import type { BrokerAccount } from '../../domain/orders/account.ts';
import { sellableShares } from '../../domain/orders/commitments.ts';
import type { OrderTerms } from '../../domain/orders/order.ts';
import { priceOnBasis, rateOf, splitRatio } from '../../domain/orders/pricing.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { UNCONFIRMED_STATUSES } from '../../domain/orders/transitions.ts';
import type { Broker } from '../../ports/broker.ts';
import type { OrderDesk } from './order-desk.ts';
import { brokerOf, startOfAccountDay } from './paper-accounts.ts';
import { readPricing } from './read-pricing.ts';
import { conclude } from './record-progress.ts';
import { clientOrderIdOf, sendOrder } from './send-order.ts';

/** Buys that asked for a stop, have ended with shares, and have none yet. */
export const AWAITS_STOP = {
  protectiveStopPrice: { not: null },
  filledQuantity: { gt: 0 },
  protectiveStop: null,
  NOT: IS_OPEN,
};

/** The exact terms or, for a broker that keeps no fraction overnight, whole shares at a whole tick. */
function fitted(
  broker: Broker,
  { instrument }: StoredOrder,
  exact: OrderTerms & { quantity: string; stopPrice: string },
) {
  if (broker.refusalOf(exact, instrument) === null) return exact;
  const level = new Exact(exact.stopPrice);
  return {
    ...exact,
    quantity: Exact.floor(exact.quantity).toFixed(),
    stopPrice: level.toDecimalPlaces(level.gte(1) ? 2 : 4).toFixed(),
  };
}

/** It lowers risk and was confirmed with its buy, so of the guards only "no short" applies. */
async function placeStop(desk: OrderDesk, account: PaperAccount, buy: StoredOrder): Promise<void> {
  const { prisma, clock, trading } = desk;
  const pricing = await readPricing(desk.market, buy.symbol).catch(nullIfExpected);
  if (!pricing || buy.protectiveStopPrice === null) return;
  const { history, day } = pricing;
  const stopPrice = priceOnBasis(history, buy.protectiveStopPrice, buy.basisDay, day);
  const fill = await prisma.trade.findFirstOrThrow({
    where: { orderId: buy.id },
    orderBy: { id: 'desc' },
  });
  const bought = sharesAfterSplit(
    buy.filledQuantity,
    splitRatio(history, dayFrom(fill.tradeDate), day),
  );
  const broker = brokerOf(desk, account);
  const read = await prisma.paperAccount.findUniqueOrThrow({ where: { id: account.id } });
  const snapshot = await broker.readAccount();
  if (snapshot.externalId !== read.externalId || read.slot === null) return;

  const intent = await underOrderLock(prisma, buy.ownerId, async (transaction) => {
    if (await findOrder(transaction, { protectsId: buy.id })) return null;
    const orders = await readCountingOrders(
      transaction,
      read,
      startOfAccountDay(account, clock.now()),
    );
    const free = sellableShares(
      { account: snapshot, version: read.version, orders, foreign: [] },
      buy.symbol,
    );
    const terms = fitted(broker, buy, {
      symbol: buy.symbol,
      side: 'SELL',
      type: 'STOP',
      timeInForce: 'UNTIL_CANCELLED',
      quantity: Exact.min(bought, free).toFixed(),
      notional: null,
      limitPrice: null,
      stopPrice,
    });
    const none = free.isZero()
      ? 'No shares of the buy were left to protect.'
      : 'This broker keeps a stop only on whole shares, and the buy was for less than one.';
    const reason = new Exact(terms.quantity).isZero()
      ? none
      : broker.refusalOf(terms, buy.instrument);
    const quantity = reason === null ? terms.quantity : bought.toFixed();
    const stop = await insertIntent(transaction, {
      ...buy,
      ...terms,
      quantity,
      clientOrderId: clientOrderIdOf(buy.ownerId, 'stop', buy.id),
      request: JSON.stringify(terms),
      protectsId: buy.id,
      protectiveStopPrice: null,
      value: toCents(
        Exact.mul(quantity, stopPrice).times(rateOf(pricing, clock.now())?.usd ?? 0),
      ).toFixed(),
      basisDay: day,
      // From the fill on, so that a month of practice in one step does not skip it.
      placedAt: fill.executedAt?.getTime() ?? clock.now(),
      sentAt: trading.realClock.now(),
    });
    return reason === null
      ? stop
      : conclude(transaction, stop, { status: 'REJECTED', reason, givenUp: false });
  });
  if (intent?.status === 'PENDING') await sendOrder(desk, broker, intent);
}

export async function placeDueStops(desk: OrderDesk, account: PaperAccount): Promise<void> {
  for (const buy of await readOrders(desk.prisma, {
    where: { accountId: account.id, ...AWAITS_STOP },
  }))
    await placeStop(desk, account, buy);
}

/**
 * For a stop that never reached the broker. It is as good late as on time, and its client id keeps
 * it from being taken twice. The new `sentAt` leaves the next try to one process, a minute on.
 */
export async function resendStop(
  desk: OrderDesk,
  broker: Broker,
  { positions }: BrokerAccount,
  known: StoredOrder,
): Promise<void> {
  const held = positions.find(({ symbol }) => symbol === known.symbol)?.available ?? 0;
  const intent = await underOrderLock(desk.prisma, known.ownerId, async (transaction) => {
    const stop = await requireOrder(transaction, known.id);
    if (stop.sentAt !== known.sentAt || !UNCONFIRMED_STATUSES.includes(stop.status)) return null;
    if (new Exact(held).lt(stop.quantity ?? 0)) {
      const reason = 'It never reached the broker, and its shares have since been sold there.';
      await conclude(transaction, stop, { status: 'REJECTED', reason, givenUp: true });
      return null;
    }
    const sentAt = desk.trading.realClock.now();
    await transaction.order.update({ where: { id: stop.id }, data: { sentAt: toColumn(sentAt) } });
    return { ...stop, sentAt };
  });
  if (intent) await sendOrder(desk, broker, intent);
}
