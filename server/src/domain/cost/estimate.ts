import { specOf } from '../decisions/analysts/analyst-table.ts';
import type { Depth } from '../decisions/depths.ts';
import type { NodeName } from '../runs/nodes.ts';
import { stagesOf, type RunShape } from '../runs/steps.ts';
import type { TokenCounts } from './pricing.ts';

/** A reply of about 150 words. A model that reasons first can bill many times as much. */
const TYPICAL_REPLY_TOKENS = 260;

/** Figures and JSON take fewer characters a token than the four of plain English. */
const CHARACTERS_PER_TOKEN = 3.5;

export function typicalTokens(promptCharacters: number): TokenCounts {
  return {
    input: Math.ceil(promptCharacters / CHARACTERS_PER_TOKEN),
    output: TYPICAL_REPLY_TOKENS,
  };
}

type Role = 'analyst' | 'debater' | 'judge' | 'manager' | 'coach' | 'writer';

/** The role of each node but the analysts, and the characters of its prompt and schema. */
const TYPICAL_PROMPTS: Partial<Record<NodeName, [Role, number]>> = {
  bull: ['debater', 6000],
  bear: ['debater', 6000],
  judge: ['judge', 8000],
  manager: ['manager', 8500],
  news_correlation: ['writer', 1500],
  behavioral_coaching: ['coach', 1600],
  content_generator: ['writer', 2000],
};

function typicalPromptOf(node: NodeName): [Role, number] | undefined {
  const analyst = specOf(node);
  return analyst ? ['analyst', analyst.promptCharacters] : TYPICAL_PROMPTS[node];
}

/** The calls that a run makes when every agent has data and no reply needs repair. */
export function plannedCalls(
  request: RunShape,
  symbolCount: number,
): { agent: string; role: Role; tokens: TokenCounts }[] {
  return stagesOf(request)
    .flat()
    .flatMap((node) => {
      const typical = typicalPromptOf(node);
      if (!typical) return [];
      const perSymbol =
        request.kind === 'EXPLAIN' && node === 'content_generator' ? request.personaKeys.length : 1;
      const call = { agent: node, role: typical[0], tokens: typicalTokens(typical[1]) };
      return Array.from({ length: node === 'market' ? 1 : perSymbol * symbolCount }, () => call);
    });
}

/** For one symbol, with every agent called once. */
export const callCountAt = (depth: Depth) => plannedCalls({ kind: 'ANALYZE', depth }, 1).length;
