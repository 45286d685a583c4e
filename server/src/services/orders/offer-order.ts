import { UnavailableError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import type { Standing } from '../../domain/orders/commitments.ts';
import { DECISION_GUARDS, type DecisionToOrder } from '../../domain/orders/decision-guards.ts';
import { noOffer, offerOf, type OrderOffer } from '../../domain/orders/offer.ts';
import { refusalBy, refusalsBy } from '../../domain/orders/rules.ts';
import { holdingsOf } from '../../domain/trades/holdings.ts';
import { orderLimitsOf } from '../../settings/order-limits.ts';
import { riskLimitsOf } from '../../settings/risk-limits.ts';
import { presentRecord } from '../trades/present-record.ts';
import type { OrderDesk } from './order-desk.ts';

/** The account is read only for a decision that could become an order. */
export async function offerOrder(
  desk: OrderDesk,
  { ownerId, decision }: { ownerId: string; decision: DecisionToOrder | null },
  standingOf: (simulated: boolean) => Promise<Standing>,
  recordOf = () => presentRecord(desk, ownerId),
): Promise<OrderOffer> {
  const { clock, settings } = desk;
  if (!decision)
    return noOffer('An incognito decision is not stored, so it cannot become an order.');
  if (decision.finalAction === 'HOLD') return noOffer('A HOLD has nothing to order.');
  const limits = { ...orderLimitsOf(settings), ...riskLimitsOf(settings) };
  const refusal = refusalsBy(DECISION_GUARDS, { decision, limits, now: clock.now() }).at(-1);
  if (refusal) return noOffer(refusal.message);
  const heldElsewhere =
    decision.finalAction === 'SELL' &&
    holdingsOf(await recordOf()).some(({ symbol }) => symbol === decision.symbol);
  try {
    return offerOf(decision, await standingOf(isSimulated(decision.symbol)), limits, heldElsewhere);
  } catch (error) {
    if (!(error instanceof UnavailableError)) throw error;
    return noOffer(refusalBy('ACCOUNT_UNAVAILABLE', error.message).message);
  }
}
