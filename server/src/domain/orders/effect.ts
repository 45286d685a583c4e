import type { Decimal } from 'decimal.js';
import { Exact, sumOf } from '../money/exact.ts';
import type { BrokerAccount } from './account.ts';
import type { Estimate } from './estimate.ts';

/** An account, as far as one symbol's order changes it. Amounts are decimals in USD. */
export interface AccountEffect {
  cash: string;
  positionQuantity: string;
  positionValue: string;
  /** These two are fractions of equity. */
  positionWeight: number;
  exposure: number;
}

export function shareOf(equity: string, value: Decimal.Value): number {
  return new Exact(equity).gt(0) ? Exact.div(value, equity).toNumber() : 0;
}

export function exposureOf({ equity, positions }: BrokerAccount): number {
  return shareOf(equity, sumOf(positions.map(({ value }) => value)));
}

/** The account now, and once the order has filled at its estimate. */
export function effectOf(
  account: BrokerAccount,
  { terms, quantity, value }: Estimate,
): { before: AccountEffect; after: AccountEffect } {
  const position = account.positions.find(({ symbol }) => symbol === terms.symbol);
  const held = {
    quantity: new Exact(position?.quantity ?? 0),
    value: new Exact(position?.value ?? 0),
  };
  const others = sumOf(account.positions.map((one) => one.value)).minus(held.value);
  const state = (cash: Decimal, shares: Decimal, worth: Decimal): AccountEffect => ({
    cash: cash.toFixed(),
    positionQuantity: shares.toFixed(),
    positionValue: worth.toFixed(),
    positionWeight: shareOf(account.equity, worth),
    exposure: shareOf(account.equity, others.plus(worth)),
  });
  const before = state(new Exact(account.cash), held.quantity, held.value);
  if (terms.side === 'BUY') {
    const cash = Exact.sub(account.cash, value);
    return { before, after: state(cash, held.quantity.plus(quantity), held.value.plus(value)) };
  }
  const left = held.quantity.minus(quantity);
  const worth = held.quantity.gt(0)
    ? held.value.times(left).div(held.quantity)
    : Exact.sub(held.value, value);
  return { before, after: state(Exact.add(account.cash, value), left, worth.toDecimalPlaces(2)) };
}
