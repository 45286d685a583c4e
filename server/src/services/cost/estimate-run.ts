import { plannedCalls } from '../../domain/cost/estimate.ts';
import type { CountedCall } from '../../domain/cost/usage.ts';
import type { RunShape } from '../../domain/runs/steps.ts';
import { endpointOf, engineOf } from '../../settings/model-endpoints.ts';
import { anyBudgetSet, unpriced } from './budget.ts';
import type { Models } from './metered-model.ts';
import { priceOf } from './model-prices.ts';

/** What a run would ask of models with nothing reused. Empty under RULES. */
export function estimateCalls(
  models: Models,
  request: RunShape,
  symbolCount: number,
): CountedCall[] {
  if (engineOf(models.settings) === 'RULES') return [];
  return plannedCalls(request, symbolCount).map(({ agent, role, tokens }) => {
    const endpoint = endpointOf(models.settings, role);
    const price = priceOf(models, endpoint);
    return {
      agent,
      role,
      model: endpoint.model,
      source: 'MODEL',
      inputTokens: tokens.input,
      outputTokens: tokens.output,
      cost: price?.costOf(tokens) ?? null,
      priceBasis: price?.basis ?? null,
    };
  });
}

/** Refuses a run that a budget could not restrain. One that a budget would cut short may start, and keeps what it finishes. */
export function checkPriced(models: Models, request: RunShape): void {
  if (!anyBudgetSet(models.settings)) return;
  const call = estimateCalls(models, request, 1).find(({ cost }) => cost === null);
  if (call) throw unpriced(call.model);
}
