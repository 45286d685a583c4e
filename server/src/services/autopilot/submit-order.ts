import { announceSession } from '../../db/autopilot/session-rows.ts';
import type { Transaction } from '../../db/database.ts';
import { requestOf } from '../../domain/autopilot/order-rules.ts';
import { isMissed } from '../../domain/autopilot/schedule.ts';
import type { PlannedOrder, Skip } from '../../domain/autopilot/session.ts';
import { ExpectedError, RefusedError, UnavailableError } from '../../domain/failures/refusals.ts';
import type { Standing } from '../../domain/orders/commitments.ts';
import type { Pricing } from '../../domain/orders/pricing.ts';
import type { OrderCase } from '../../domain/orders/verdict.ts';
import { gatherFacts, judgeOrder } from '../orders/judge-order.ts';
import { placeOrder } from '../orders/place-order.ts';
import { SessionOver, type Attempt, type Settlement } from './attempt.ts';
import { OTHER_ACCOUNT } from './inspect-account.ts';

export interface Wanted {
  symbol: string;
  order: PlannedOrder;
  decisionId: string | null;
  message: string | null;
  stopped: boolean;
  /** Asked again at order time, on the figures that the guards judge. */
  objection(client: Transaction, standing: Standing, pricing: Pricing): Promise<Skip | null>;
}

class Objection extends Error {
  readonly skip: Skip;

  constructor(skip: Skip) {
    super(skip.skip);
    this.skip = skip;
  }
}

const MARKET_CLOSED: Skip = {
  skip: 'MARKET_CLOSED',
  message: 'The market closed before the order could be placed.',
};

export const skipped = (skip: Skip): Settlement => ({ outcome: 'SKIPPED', ...skip });

/** What kept one symbol from its order. Anything else ends the attempt, and is thrown on. */
export function settlementOf(error: unknown): Settlement {
  if (error instanceof Objection) return skipped(error.skip);
  if (error instanceof RefusedError) return skipped({ skip: 'REFUSED', message: error.message });
  if (error instanceof ExpectedError) return { outcome: 'FAILED', message: error.message };
  throw error;
}

async function check(
  attempt: Attempt,
  client: Transaction,
  wanted: Wanted,
  { standing, pricing, now }: OrderCase,
): Promise<void> {
  const { turn, simulated, accountId } = await attempt.requireHeld(client);
  if ((await client.paperAccount.count({ where: { id: accountId ?? '', slot: null } })) > 0)
    throw new SessionOver(OTHER_ACCOUNT);
  if (turn && isMissed(simulated, turn.getTime(), now)) throw new Objection(MARKET_CLOSED);
  if (typeof standing === 'string') throw new UnavailableError(standing);
  if (typeof pricing === 'string') throw new UnavailableError(pricing);
  const skip = await wanted.objection(client, standing, pricing);
  if (skip) throw new Objection(skip);
}

async function submit(attempt: Attempt, wanted: Wanted): Promise<void> {
  const { desk, session } = attempt;
  const { ownerId } = session;
  const { symbol, order, message, stopped } = wanted;
  const request = requestOf(symbol, order, wanted.decisionId);
  const terms = { ...order, message, stopped };
  if (session.dryRun) {
    const facts = await gatherFacts(desk, ownerId, request);
    const judged = await judgeOrder(desk, desk.prisma, { ownerId, request }, facts);
    await check(attempt, desk.prisma, wanted, judged);
    if (judged.refusals.length > 0)
      throw new RefusedError(judged.refusals.map((refusal) => refusal.message).join(' '));
    return attempt.settle(symbol, { ...terms, outcome: 'WOULD_ORDER' });
  }
  await placeOrder(desk, ownerId, request, `autopilot ${session.id} ${symbol}`, {
    sessionId: session.id,
    async approve(transaction, judged) {
      await check(attempt, transaction, wanted, judged);
      await attempt.settleIn(transaction, symbol, { ...terms, outcome: 'ORDERED' });
      await announceSession(transaction, session);
    },
  });
}

/**
 * Places the order, or in a dry run only judges it. The candidate is settled in the transaction
 * that stores the order, so a restart finds both or neither. Gives what stood in the way, if any.
 */
export function submitOrder(attempt: Attempt, wanted: Wanted): Promise<Settlement | null> {
  return submit(attempt, wanted).then(() => null, settlementOf);
}
