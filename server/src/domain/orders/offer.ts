import { Decimal } from 'decimal.js';
import { Exact, sharesFor } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { RiskLimits } from '../risk/exposure.ts';
import { buyLimits } from '../risk/size-limits.ts';
import type { Side } from '../trades/trade.ts';
import { MIN_ORDER_USD } from './account-guards.ts';
import { ACCOUNT_CURRENCY, writeUsd } from './account.ts';
import { openBuysOf, sellableShares, type Standing } from './commitments.ts';
import type { DecisionToOrder } from './decision-guards.ts';
import type { OrderLimits } from './rules.ts';

/** The order that a decision suggests. With no side there is none, and the note says why. */
export interface OrderOffer {
  side: Side | null;
  notional: string | null;
  quantity: string | null;
  stopPrice: Money | null;
  note: string | null;
}

export function noOffer(note: string): OrderOffer {
  return { side: null, notional: null, quantity: null, stopPrice: null, note };
}

/** The exposure caps apply again, since the account may have changed, or was unreadable then. */
function buyOffer(
  { symbol, finalSize, stop }: DecisionToOrder,
  standing: Standing,
  limits: Pick<OrderLimits, 'maxOrder'> & RiskLimits,
): OrderOffer {
  const { equity } = standing.account;
  const account = {
    ...standing.account,
    currency: ACCOUNT_CURRENCY,
    openBuys: openBuysOf(standing),
  };
  const bounds = [
    { amount: Exact.mul(equity, finalSize ?? 0), reason: null },
    ...buyLimits({ symbol, volatility: null, account, limits }).map(({ room, reason }) => ({
      amount: Exact.mul(equity, room),
      reason,
    })),
    {
      amount: new Exact(limits.maxOrder),
      reason: `one buy may be at most ${writeUsd(limits.maxOrder)}`,
    },
  ];
  const { amount, reason } = bounds.reduce((least, next) =>
    next.amount.lt(least.amount) ? next : least,
  );
  if (amount.lt(MIN_ORDER_USD))
    return noOffer(
      `There is no room for this buy: ${reason ?? `it comes to ${writeUsd(amount)}`}.`,
    );
  return {
    side: 'BUY',
    notional: amount.toDecimalPlaces(2, Decimal.ROUND_DOWN).toFixed(),
    quantity: null,
    stopPrice: stop,
    note: reason && `Smaller than the gate's size: ${reason}.`,
  };
}

function wholeSaleNote(someAreHeldBack: boolean, sizeExceedsHolding: boolean): string | null {
  if (someAreHeldBack) return 'Open sells and stops hold the rest.';
  return sizeExceedsHolding ? "Smaller than the gate's size: it is all that you hold." : null;
}

function nothingToSell(symbol: string, heldElsewhere: boolean): OrderOffer {
  return noOffer(
    heldElsewhere
      ? `No order: your ${symbol} is in imported trades, and Candor sells only from the paper account.`
      : `Avoid: you hold no ${symbol}, so there is nothing to sell.`,
  );
}

function sellOffer(
  { symbol, finalSize, avoid }: DecisionToOrder,
  standing: Standing,
  heldElsewhere: boolean,
): OrderOffer {
  const position = standing.account.positions.find((one) => one.symbol === symbol);
  if (!position || new Exact(position.quantity).lte(0)) return nothingToSell(symbol, heldElsewhere);
  if (avoid)
    return noOffer(
      `Avoid: your paper account held no ${symbol} when this was decided. Analyze it again.`,
    );
  const sellable = sellableShares(standing, symbol);
  if (sellable.isZero())
    return noOffer(`Open sells and stops hold all of your ${symbol}. Cancel one to sell now.`);
  const each = Exact.div(position.value, position.quantity);
  const amount = Exact.mul(standing.account.equity, finalSize ?? 0);
  const leavesDust = sellable.times(each).minus(amount).lt(MIN_ORDER_USD);
  return {
    side: 'SELL',
    notional: null,
    quantity: (leavesDust ? sellable : sharesFor(amount, each)).toFixed(),
    stopPrice: null,
    note: leavesDust
      ? wholeSaleNote(sellable.lt(position.quantity), amount.gt(position.value))
      : null,
  };
}

/** For a BUY or a SELL that has passed `DECISION_GUARDS`. Its size is the trade's share of equity. */
export function offerOf(
  decision: DecisionToOrder,
  standing: Standing,
  limits: Pick<OrderLimits, 'maxOrder'> & RiskLimits,
  heldElsewhere: boolean,
): OrderOffer {
  return decision.finalAction === 'BUY'
    ? buyOffer(decision, standing, limits)
    : sellOffer(decision, standing, heldElsewhere);
}
