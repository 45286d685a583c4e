import type { Transaction } from '../../db/database.ts';
import { readDecisionToOrder } from '../../db/orders/decision-to-order.ts';
import { readCountingOrders } from '../../db/orders/order-rows.ts';
import { NotFoundError, UnavailableError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { Pricing } from '../../domain/orders/pricing.ts';
import type { OrderRequest } from '../../domain/orders/request.ts';
import { refusalBy } from '../../domain/orders/rules.ts';
import { verdictOn, type OrderCase, type Verdict } from '../../domain/orders/verdict.ts';
import { orderLimitsOf } from '../../settings/order-limits.ts';
import { readHalt } from './halt.ts';
import type { OrderDesk } from './order-desk.ts';
import { brokerOf, presentAccount, startOfAccountDay } from './paper-accounts.ts';
import { readAccount, type Reading } from './read-account.ts';
import { readCoolOff, type CoolOffReading } from './read-cool-off.ts';
import { readPricing } from './read-pricing.ts';

/** What the market and the broker said, or why they did not. It is gathered outside any transaction. */
export interface OutsideFacts {
  pricing: Pricing | string;
  reading: Reading | string;
  coolOff: CoolOffReading | null;
}

function whyUnavailable(error: unknown): string {
  if (error instanceof UnavailableError) return error.message;
  throw error;
}

export async function gatherFacts(
  desk: OrderDesk,
  ownerId: string,
  request: OrderRequest,
): Promise<OutsideFacts> {
  const { symbol } = request;
  const pricing = await readPricing(desk.market, symbol).catch(whyUnavailable);
  const account = await presentAccount(desk, ownerId, isSimulated(symbol));
  const reading = await readAccount(desk, account).catch(whyUnavailable);
  // After the account, whose reading records the fill of a stop that has just been hit.
  return { pricing, reading, coolOff: await readCoolOff(desk, ownerId, request) };
}

async function standingOf(client: Transaction, reading: Reading | string, now: number) {
  if (typeof reading === 'string') return { standing: reading, dayStart: now };
  const { row, account, foreign } = reading;
  const dayStart = startOfAccountDay(row, now);
  if ((await client.paperAccount.count({ where: { id: row.id, slot: null } })) > 0)
    return { standing: 'it has just been reset. Try again', dayStart };
  const orders = await readCountingOrders(client, row, dayStart);
  return { standing: { account, foreign, orders, version: row.version }, dayStart };
}

/** Puts the outside facts beside the stored ones, and asks every guard. */
export async function judgeOrder(
  desk: OrderDesk,
  client: Transaction,
  { ownerId, request: typed }: { ownerId: string; request: OrderRequest },
  { pricing, reading, coolOff }: OutsideFacts,
): Promise<Verdict & OrderCase> {
  const instrument = typeof pricing === 'string' ? null : pricing.history.instrument;
  const request = { ...typed, symbol: instrument?.symbol ?? typed.symbol };
  const { decisionId } = request;
  const decision =
    decisionId === null ? null : await readDecisionToOrder(client, ownerId, decisionId);
  if (decisionId !== null && !decision)
    throw new NotFoundError(
      'You have no stored decision with that id. An incognito one cannot be ordered.',
    );
  const now = desk.clock.now();
  const order: OrderCase = {
    ...(await standingOf(client, reading, now)),
    request,
    pricing,
    decision,
    halt: await readHalt(client, desk.settings, ownerId),
    coolOff: coolOff?.inForce ?? null,
    limits: orderLimitsOf(desk.settings),
    now,
  };
  const verdict = verdictOn(order);
  const terms = verdict.estimate?.terms;
  const objection =
    terms &&
    instrument &&
    typeof reading !== 'string' &&
    brokerOf(desk, reading.row).refusalOf(terms, instrument);
  if (objection) verdict.refusals.push(refusalBy('NOT_TRADABLE', objection));
  return { ...order, ...verdict };
}
