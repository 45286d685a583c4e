import { type AmountFragment, type TraderBehaviorFragment } from '../../api/generated.ts';
import { Money, Unknown } from '../../finance/numbers.tsx';

export const amountIn = (amounts: AmountFragment[], currency: string) =>
  amounts.find((each) => each.currency === currency);

/** The currencies in which most days had a result come first. */
export function currenciesOf({ realizedPnl, resultsByDay }: TraderBehaviorFragment): string[] {
  const daysIn = (currency: string) =>
    resultsByDay.filter(({ pnl }) => pnl.some((each) => each.currency === currency)).length;
  return realizedPnl
    .map(({ currency }) => currency)
    .toSorted((one, other) => daysIn(other) - daysIn(one));
}

/** For a sum that is only drawn or shown, and so may have been a float. */
export const moneyOf = (sum: number, currency: string): AmountFragment => ({
  amount: `${Number(sum.toFixed(2))}`,
  currency,
});

/** The API gives a cost as positive. Here, as on every screen, a loss has a minus. */
export const turned = (costs: AmountFragment[]) =>
  costs.map(({ amount, currency }) => moneyOf(-Number(amount), currency));

/** One line for each currency, since they are never added together. */
export function Amounts({ amounts, unknown }: { amounts: AmountFragment[]; unknown: string }) {
  if (amounts.length === 0) return <Unknown reason={unknown} />;
  return amounts.map((amount) => (
    <div key={amount.currency}>
      <Money value={amount} signed />
    </div>
  ));
}
