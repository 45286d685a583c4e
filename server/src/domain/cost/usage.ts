import { Decimal } from 'decimal.js';
import type { Money } from '../money/money.ts';
import type { CallUsage } from './call-record.ts';

/** A call or, with a count, several like it: its tokens and cost are then their sums. */
export type CountedCall = Pick<
  CallUsage,
  'agent' | 'role' | 'model' | 'source' | 'inputTokens' | 'outputTokens' | 'cost' | 'priceBasis'
> & {
  count?: number;
};

export interface Usage {
  modelCalls: number;
  reusedReplies: number;
  models: string[];
  inputTokens: number | null;
  outputTokens: number | null;
  /** Null with no model, and when any call's cost is unknown. */
  cost: Money | null;
  /** What the calls with a known cost came to, when there are others too. */
  costFloor: Money | null;
  priceBases: string[];
}

export function dollars(amounts: readonly Decimal.Value[]): Money {
  return { amount: Decimal.sum(0, ...amounts).toFixed(), currency: 'USD' };
}

/** Null, never zero, when no call reported a count. */
function total(counts: (number | null)[]): number | null {
  const known = counts.filter((count) => count !== null);
  return known.length === 0 ? null : known.reduce((sum, count) => sum + count);
}

const countOf = (calls: readonly CountedCall[]) => total(calls.map((call) => call.count ?? 1)) ?? 0;
const distinct = (names: (string | null)[]) =>
  [...new Set(names)].filter((name) => name !== null).toSorted();

export function usageOf(calls: readonly CountedCall[]): Usage {
  const made = calls.filter((call) => call.source === 'MODEL');
  const costs = made.flatMap((call) => call.cost ?? []);
  const whole = costs.length === made.length;
  return {
    modelCalls: countOf(made),
    reusedReplies: countOf(calls) - countOf(made),
    models: distinct(calls.map((call) => call.model)),
    inputTokens: total(made.map((call) => call.inputTokens)),
    outputTokens: total(made.map((call) => call.outputTokens)),
    cost: whole && calls.length > 0 ? dollars(costs) : null,
    costFloor: !whole && costs.length > 0 ? dollars(costs) : null,
    priceBases: distinct(made.map((call) => call.priceBasis)),
  };
}

/** In the order of the names. */
export function splitBy(
  field: 'agent' | 'role',
  calls: readonly CountedCall[],
): { name: string; calls: CountedCall[] }[] {
  return distinct(calls.map((call) => call[field])).map((name) => ({
    name,
    calls: calls.filter((call) => call[field] === name),
  }));
}
