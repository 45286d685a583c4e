import { mean } from 'simple-statistics';
import type { Profile } from '../coaching/profile.ts';
import { remembered } from '../time/remembered.ts';

export interface AverageResults {
  /** That of most exits. The others are left out, since currencies do not add up. */
  currency: string | null;
  mixed: boolean;
  win: number | null;
  /** Negative. */
  loss: number | null;
}

const meanOrNull = (values: number[]) => (values.length === 0 ? null : mean(values));

/** Over the same exits as the win rate, net of fees. */
export const averageResults = remembered(({ judgements }: Profile): AverageResults => {
  const byCurrency = new Map<string, number[]>();
  for (const { outcome, trades } of judgements) {
    if (!outcome) continue;
    const { currency } = trades[0].price;
    const results = byCurrency.get(currency) ?? [];
    results.push(outcome.result);
    byCurrency.set(currency, results);
  }
  const [main] = [...byCurrency].toSorted((one, other) => other[1].length - one[1].length);
  const [currency, results] = main ?? [null, []];
  return {
    currency,
    mixed: byCurrency.size > 1,
    win: meanOrNull(results.filter((result) => result > 0)),
    loss: meanOrNull(results.filter((result) => result < 0)),
  };
});
