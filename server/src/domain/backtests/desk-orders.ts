import type { Decision } from '../decisions/decision.ts';
import type { BrokerAccount } from '../orders/account.ts';
import { offerOf } from '../orders/offer.ts';
import type { RiskLimits } from '../risk/exposure.ts';
import { ownAccountOf, type OwnAccount } from '../risk/portfolio.ts';
import type { Instant } from '../time/instant.ts';
import type { MarketOrder } from './fills.ts';

/** A backtest's account, as its manager and its gate see it. */
export function backtestAccount(account: BrokerAccount, readAt: Instant): OwnAccount {
  return ownAccountOf(account, { openBuys: [], source: "The backtest's account", readAt });
}

/** The order that the app would offer, with no limit in USD. Otherwise why there is none; null for a HOLD. */
export function orderFor(
  decision: Decision,
  account: BrokerAccount,
  limits: RiskLimits,
): MarketOrder | string | null {
  if (decision.finalAction === 'HOLD') return null;
  const { symbol } = decision.instrument;
  const { side, notional, quantity, note } = offerOf(
    { ...decision, symbol, replay: false, avoid: false, ordered: false },
    { account, version: 0, orders: [], foreign: [] },
    { ...limits, maxOrder: account.equity },
    false,
  );
  const size = notional ?? quantity;
  return side && size ? { symbol, side, size, day: decision.priceDate } : note;
}
