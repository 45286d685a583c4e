export interface CallUsage {
  model: string;
  inputTokens: number | null;
  outputTokens: number | null;
}

export interface Usage {
  modelCalls: number;
  models: string[];
  inputTokens: number | null;
  outputTokens: number | null;
}

/** Null, never zero, when no call reported a count. */
function total(counts: (number | null)[]): number | null {
  const known = counts.filter((count) => count !== null);
  return known.length === 0 ? null : known.reduce((sum, count) => sum + count);
}

export function usageOf(calls: readonly CallUsage[]): Usage {
  return {
    modelCalls: calls.length,
    models: [...new Set(calls.map((call) => call.model))].toSorted(),
    inputTokens: total(calls.map((call) => call.inputTokens)),
    outputTokens: total(calls.map((call) => call.outputTokens)),
  };
}
