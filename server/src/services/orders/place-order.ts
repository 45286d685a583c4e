import { overrideWarnings } from '../../db/coaching/warning-rows.ts';
import type { Transaction } from '../../db/database.ts';
import { saveInstrument } from '../../db/market/instrument-rows.ts';
import { findOrder, insertIntent, underOrderLock } from '../../db/orders/order-rows.ts';
import { readRecordVersion } from '../../db/trades/record-version.ts';
import type { Considered } from '../../domain/coaching/warnings.ts';
import { RefusedError, nullIfExpected } from '../../domain/failures/refusals.ts';
import { priceOnBasis } from '../../domain/orders/pricing.ts';
import {
  checkedRequest,
  checkIdempotencyKey,
  type OrderRequest,
} from '../../domain/orders/request.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import type { OrderCase } from '../../domain/orders/verdict.ts';
import { readOverrides } from '../coaching/order-warnings.ts';
import { gatherFacts, judgeOrder, type OutsideFacts } from './judge-order.ts';
import type { OrderDesk } from './order-desk.ts';
import { brokerOf } from './paper-accounts.ts';
import { placeDueStops } from './protective-stops.ts';
import { readCoolOff } from './read-cool-off.ts';
import { clientOrderIdOf, sendOrder } from './send-order.ts';

/** A record also changes as its prices arrive, which must not hold an order up for good. */
const MAX_REREADS = 3;

/** An autopilot session, whose own rules are judged under the same lock as the guards. */
export interface Piloting {
  sessionId: string;
  /** Throws to store nothing. What it writes is kept only with the order. */
  approve(transaction: Transaction, order: OrderCase): Promise<void>;
}

interface Wish {
  ownerId: string;
  clientOrderId: string;
  request: OrderRequest;
  piloting: Piloting | null;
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
  facts: OutsideFacts & { overrides: (order: Considered) => string[] },
) {
  const judged = await judgeOrder(desk, transaction, wish, facts);
  await wish.piloting?.approve(transaction, judged);
  const { refusals, estimate, decision, now } = judged;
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
    autopilotSessionId: wish.piloting?.sessionId ?? null,
    protectsId: null,
    protectiveStopPrice: stop ? priceOnBasis(history, stop.amount, decision.priceDate, day) : null,
    value: estimate.value,
    basisDay: day,
    placedAt: now,
    sentAt: desk.trading.realClock.now(),
  });
  await overrideWarnings(transaction, intent, facts.overrides({ estimate, pricing }));
  return { intent, account: reading.row };
}

/** A loss that is recorded between the reading of the record and the lock sets off the cool-off too. */
async function storeOrRepeat(desk: OrderDesk, wish: Wish) {
  const { ownerId, request } = wish;
  const facts = {
    ...(await gatherFacts(desk, ownerId, request)),
    // A warning is to the trader, so the autopilot's order goes against none.
    overrides: wish.piloting ? () => [] : await readOverrides(desk, ownerId, request.side),
  };
  for (let rereads = 0; ; rereads++) {
    const version = rereads < MAX_REREADS ? facts.coolOff?.recordVersion : undefined;
    const stored = await underOrderLock(desk.prisma, ownerId, async (transaction) => {
      const repeat = await findRepeat(transaction, wish);
      if (repeat) return repeat;
      const behind =
        version !== undefined && version !== (await readRecordVersion(transaction, ownerId));
      return behind ? null : storeIntent(desk, transaction, wish, facts);
    });
    if (stored) return stored;
    facts.coolOff = await readCoolOff(desk, ownerId, request);
  }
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
  piloting: Piloting | null = null,
): Promise<StoredOrder> {
  checkIdempotencyKey(idempotencyKey);
  const request = checkedRequest(given);
  const clientOrderId = clientOrderIdOf(
    desk.practice ? `${ownerId} ${desk.practice.id}` : ownerId,
    idempotencyKey,
  );
  const wish = { ownerId, request, clientOrderId, piloting };
  return desk.trading.turns.take(ownerId, async () => {
    const repeat = await findRepeat(desk.prisma, wish);
    if (repeat) return repeat;
    const stored = await storeOrRepeat(desk, wish);
    if (!('intent' in stored)) return stored;
    const order = await sendOrder(desk, brokerOf(desk, stored.account), stored.intent);
    // If the broker fails now, the next look at the account places it.
    if (request.protectiveStop) await placeDueStops(desk, stored.account).catch(nullIfExpected);
    return order;
  });
}
