import { createDemoSource } from '../../src/adapters/demo/demo-source.ts';
import { createFolderSource } from '../../src/adapters/folder/folder-source.ts';
import {
  explainMove,
  type ExplainNeeds,
  type ExplainRequest,
} from '../../src/agents/moves/explain-graph.ts';
import type { Clock } from '../../src/ports/clock.ts';
import type { LanguageModel } from '../../src/ports/language-model.ts';
import type { MarketData } from '../../src/ports/market-data.ts';
import { createMarketData } from '../../src/services/market/market-data.ts';
import { memoryRecorder } from './memory-recorder.ts';

/** Later than every folder that the tests read. */
const LATER: Clock = { now: () => Date.parse('2026-06-01T00:00Z') };

/** The real market service over a folder and the demo market. */
export function folderMarket(directory: string, clock = LATER): MarketData {
  return createMarketData({
    demo: createDemoSource(clock),
    real: { source: createFolderSource(directory), live: false },
    cache: { get: async () => null, put: async () => {} },
    clock,
    timeoutMs: () => 20_000,
  });
}

/** Runs the explain graph with no database, and gathers what its nodes handed over. */
export async function runExplain(
  request: Omit<ExplainRequest, 'personaKeys'> & { personaKeys?: string[] },
  needs: Partial<Omit<ExplainNeeds, 'recorder'>> & { market: MarketData; model?: LanguageModel },
) {
  const { model, ...given } = needs;
  const recorder = memoryRecorder(model);
  const failures = await explainMove(
    { personaKeys: [], ...request },
    { recorder, clock: LATER, detector: 'ABNORMAL_RETURN', trader: null, ...given },
  );
  const results = recorder.steps.flatMap((step) => (step.ok ? [step.result] : []));
  return {
    failures,
    steps: recorder.steps,
    nodes: recorder.steps.map((step) => step.node),
    move: results.find((result) => result.kind === 'move')?.move,
    attribution: results.find((result) => result.kind === 'attribution')?.attribution,
    drafts: results.find((result) => result.kind === 'drafts')?.drafts,
  };
}
