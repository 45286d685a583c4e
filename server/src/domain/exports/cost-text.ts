import type { Usage } from '../cost/usage.ts';
import { counted, moneyText } from '../text/formats.ts';

/** `3 model calls, 1 reused reply, cost 0.0042 USD`. An unpriced model is never 0. */
export function usageText(
  usage: Pick<Usage, 'modelCalls' | 'reusedReplies' | 'cost' | 'costFloor'>,
): string {
  const { modelCalls, reusedReplies, cost, costFloor } = usage;
  const unpriced = costFloor ? `cost at least ${moneyText(costFloor)}` : 'cost unknown';
  return [
    counted(modelCalls, 'model call'),
    reusedReplies > 0 && counted(reusedReplies, 'reused reply', 'reused replies'),
    cost ? `cost ${moneyText(cost)}` : modelCalls > 0 && unpriced,
  ]
    .filter(Boolean)
    .join(', ');
}
