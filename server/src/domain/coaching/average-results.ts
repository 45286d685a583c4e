import { mean } from 'simple-statistics';
import { largestGroups } from '../lists/groups.ts';
import { remembered } from '../work/remembered.ts';
import { isExit } from './measures.ts';
import type { Profile } from './profile.ts';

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
  const byCurrency = largestGroups(
    judgements.filter(isExit),
    ({ trades }) => trades[0].price.currency,
  );
  const [currency = null, exits = []] = byCurrency[0] ?? [];
  const results = exits.map(({ outcome }) => outcome.result);
  return {
    currency,
    mixed: byCurrency.length > 1,
    win: meanOrNull(results.filter((result) => result > 0)),
    loss: meanOrNull(results.filter((result) => result < 0)),
  };
});
