import { isTradable, type InstrumentType } from '../market/instrument.ts';
import type { Instant } from '../time/instant.ts';
import { ACCOUNT_GUARDS } from './account-guards.ts';
import { sellableShares, type Standing } from './commitments.ts';
import { coolOffReason, type CoolOff } from './cool-off.ts';
import { DECISION_GUARDS, FIT_GUARDS, type DecisionToOrder } from './decision-guards.ts';
import { estimateOf, type Estimate } from './estimate.ts';
import { RATE_LASTS_DAYS, type ExchangeRate } from './exchange-rate.ts';
import { rateOf, stalenessOf, type Pricing } from './pricing.ts';
import type { OrderRequest } from './request.ts';
import { refusalBy, refusalsBy, type Guard, type OrderLimits, type OrderRefusal } from './rules.ts';

const KINDS: Partial<Record<InstrumentType, string>> = {
  INDEX: 'an index',
  CURRENCY: 'an exchange rate',
  FUTURE: 'a futures contract',
};

export interface OrderHalt {
  halted: boolean;
  bySetting: boolean;
}

/** All that bears on one order. What could not be read is a sentence that says why. */
export interface OrderCase {
  request: OrderRequest;
  pricing: Pricing | string;
  standing: Standing | string;
  decision: DecisionToOrder | null;
  halt: OrderHalt;
  /** The one in force, for a buy. */
  coolOff: CoolOff | null;
  limits: OrderLimits;
  now: Instant;
  dayStart: Instant;
}

export interface Verdict {
  /** Empty only where there is an estimate. */
  refusals: OrderRefusal[];
  estimate: Estimate | null;
  rate: ExchangeRate | null;
}

function halted({ halt }: OrderCase) {
  if (halt.bySetting) return 'ORDERS_HALTED is set on this server';
  return halt.halted ? 'your switch on the Portfolio page is on' : null;
}

function tradable({ pricing }: OrderCase) {
  if (typeof pricing === 'string') return null;
  const { symbol, type } = pricing.history.instrument;
  if (isTradable({ type })) return null;
  return `${symbol} is ${KINDS[type] ?? 'not tradable'}. Paper accounts hold stocks, funds and coins`;
}

const OPENING_GUARDS: readonly Guard<OrderCase>[] = [
  ['HALTED', halted],
  ['COOL_OFF', ({ coolOff }) => coolOff && coolOffReason(coolOff)],
  [
    'ACCOUNT_UNAVAILABLE',
    ({ standing }) => (typeof standing === 'string' ? standing : standing.account.blocked),
  ],
  ['NOT_TRADABLE', tradable],
  [
    'FRESH_PRICE',
    ({ pricing, now }) => (typeof pricing === 'string' ? pricing : stalenessOf(pricing, now)),
  ],
];

function missingRate({ history: { instrument } }: Pricing): OrderRefusal {
  const { symbol, currency } = instrument;
  return refusalBy(
    'EXCHANGE_RATE',
    `${symbol} trades in ${currency}, the account is in USD, and no source has a price of ${currency}USD=X from the last ${RATE_LASTS_DAYS} days`,
  );
}

/** Every guard's word on an order. The one judge for a preview and for placing. */
export function verdictOn(order: OrderCase): Verdict {
  const { request, standing, decision, limits, now, dayStart } = order;
  const pricing = typeof order.pricing === 'string' ? null : order.pricing;
  const refusals = refusalsBy(OPENING_GUARDS, order);
  if (decision) {
    const subject = { decision, request, pricing, limits, now };
    refusals.push(...refusalsBy([...DECISION_GUARDS, ...FIT_GUARDS], subject));
  }
  const rate = pricing && rateOf(pricing, now);
  if (pricing && !rate) refusals.push(missingRate(pricing));
  if (!pricing || !rate || typeof standing === 'string') return { refusals, estimate: null, rate };

  const sellable = sellableShares(standing, request.symbol).toFixed();
  const estimate = estimateOf(request, { price: pricing.price, usd: rate.usd }, sellable);
  refusals.push(...refusalsBy(ACCOUNT_GUARDS, { ...estimate, standing, limits, dayStart }));
  return { refusals, estimate, rate };
}
