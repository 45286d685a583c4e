import type { Transaction } from '../../db/database.ts';
import { saveInstrument } from '../../db/market/instrument-rows.ts';
import { findOrder, insertIntent, underOrderLock } from '../../db/orders/order-rows.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import { priceOnBasis } from '../../domain/orders/pricing.ts';
import {
  checkedRequest,
  checkIdempotencyKey,
  type OrderRequest,
} from '../../domain/orders/request.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { gatherFacts, judgeOrder, type OutsideFacts } from './judge-order.ts';
import type { OrderDesk } from './order-desk.ts';
import { brokerOf } from './paper-accounts.ts';
import { placeDueStops } from './protective-stops.ts';
import { nullIfExpected } from './read-pricing.ts';
import { clientOrderIdOf, sendOrder } from './send-order.ts';

interface Wish {
  ownerId: string;
  clientOrderId: string;
  request: OrderRequest;
}

async function findRepeat(
  client: Transaction,
  { clientOrderId, request }: Wish,
): Promise<StoredOrder | null> {
  const order = await findOrder(client, { clientOrderId });
  if (order && order.request !== JSON.stringify(request))
    throw new RefusedError(
      'That idempotency key already belongs to an order with other terms. Use a new key for a new order.',
    );
  return order;
}

/** Judges and stores under one lock, so that no other order can slip between the two. */
async function storeIntent(
  desk: OrderDesk,
  transaction: Transaction,
  wish: Wish,
  facts: OutsideFacts,
) {
  const { refusals, estimate, decision, now } = await judgeOrder(desk, transaction, wish, facts);
  const { pricing, reading } = facts;
  if (
    refusals.length > 0 ||
    !estimate ||
    typeof pricing === 'string' ||
    typeof reading === 'string'
  )
    throw new RefusedError(refusals.map(({ message }) => message).join(' '));
  const { history, day } = pricing;
  const stop = wish.request.protectiveStop && decision?.stop;
  await saveInstrument(transaction, history.instrument);
  const intent = await insertIntent(transaction, {
    ...estimate.terms,
    ...wish,
    request: JSON.stringify(wish.request),
    accountId: reading.row.id,
    instrument: history.instrument,
    decisionId: wish.request.decisionId,
    protectsId: null,
    protectiveStopPrice: stop ? priceOnBasis(history, stop.amount, decision.priceDate, day) : null,
    value: estimate.value,
    basisDay: day,
    placedAt: now,
    sentAt: desk.trading.realClock.now(),
  });
  return { intent, account: reading.row };
}

/**
 * The one way to a broker. A guard's refusal throws `RefusedError` and stores nothing; whatever the
 * broker then says, or fails to say, is in the order's status.
 */
export async function placeOrder(
  desk: OrderDesk,
  ownerId: string,
  given: OrderRequest,
  idempotencyKey: string,
): Promise<StoredOrder> {
  checkIdempotencyKey(idempotencyKey);
  const request = checkedRequest(given);
  const clientOrderId = clientOrderIdOf(
    desk.practice ? `${ownerId} ${desk.practice.id}` : ownerId,
    idempotencyKey,
  );
  const wish = { ownerId, request, clientOrderId };
  return desk.trading.turns.take(ownerId, async () => {
    const repeat = await findRepeat(desk.prisma, wish);
    if (repeat) return repeat;
    const facts = await gatherFacts(desk, ownerId, request);
    const stored = await underOrderLock(
      desk.prisma,
      ownerId,
      async (transaction) =>
        (await findRepeat(transaction, wish)) ?? storeIntent(desk, transaction, wish, facts),
    );
    if (!('intent' in stored)) return stored;
    const order = await sendOrder(desk, brokerOf(desk, stored.account), stored.intent);
    // If the broker fails now, the next look at the account places it.
    if (request.protectiveStop) await placeDueStops(desk, stored.account).catch(nullIfExpected);
    return order;
  });
}
