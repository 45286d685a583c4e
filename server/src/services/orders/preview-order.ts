import { isInSession } from '../../domain/market/calendar.ts';
import { effectOf, type AccountEffect } from '../../domain/orders/effect.ts';
import { QUOTE_DELAY_MS, type Pricing } from '../../domain/orders/pricing.ts';
import { checkedRequest, type OrderRequest } from '../../domain/orders/request.ts';
import type { Verdict } from '../../domain/orders/verdict.ts';
import { gatherFacts, judgeOrder } from './judge-order.ts';
import type { OrderDesk } from './order-desk.ts';

export interface OrderPreview extends Verdict {
  pricing: Pricing | null;
  /** The market is in session, and its source gives prices during one. */
  marketOpen: boolean;
  effect: { before: AccountEffect; after: AccountEffect } | null;
}

/** What placing the order would meet now. It stores no order. */
export async function previewOrder(
  desk: OrderDesk,
  ownerId: string,
  given: OrderRequest,
): Promise<OrderPreview> {
  const request = checkedRequest(given);
  const facts = await gatherFacts(desk, ownerId, request);
  const { refusals, estimate, rate, standing, now } = await judgeOrder(
    desk,
    desk.prisma,
    { ownerId, request },
    facts,
  );
  const pricing = typeof facts.pricing === 'string' ? null : facts.pricing;
  const live = pricing?.history.bars.at(-1)?.unfinished === true;
  return {
    refusals,
    estimate,
    rate,
    pricing,
    marketOpen:
      live && now - pricing.at <= QUOTE_DELAY_MS && isInSession(pricing.history.instrument, now),
    effect: estimate && typeof standing !== 'string' ? effectOf(standing.account, estimate) : null,
  };
}
