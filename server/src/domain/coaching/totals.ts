import type { Decimal } from 'decimal.js';
import { ZERO } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { Closure } from '../trades/round-trip.ts';
import type { Work } from '../work/work.ts';

/** One exact total for each currency, in alphabetical order, net of fees in whichever they were paid. */
export function* netResultOf(closures: Iterable<Closure>): Work<Money[]> {
  const totals = new Map<string, Decimal>();
  for (const { closing, result, otherFees } of closures) {
    const own = closing.price.currency;
    totals.set(own, (totals.get(own) ?? ZERO).plus(result));
    for (const { amount, currency } of otherFees)
      totals.set(currency, (totals.get(currency) ?? ZERO).minus(amount));
    yield;
  }
  return [...totals]
    .map(([currency, total]) => ({ amount: total.toFixed(), currency }))
    .toSorted((one, other) => one.currency.localeCompare(other.currency));
}

export const turned = ({ amount, currency }: Money): Money => ({
  amount: ZERO.minus(amount).toFixed(),
  currency,
});

/** The net result with its sign turned. */
export function* costOf(closures: Iterable<Closure>): Work<Money[]> {
  return (yield* netResultOf(closures)).map(turned);
}
