import type { NodeName } from '../runs/nodes.ts';
import { stagesOf, type RunShape } from '../runs/steps.ts';
import type { TokenCounts } from './pricing.ts';

/** A reply of about 150 words. A model that reasons first can bill many times as much. */
export const TYPICAL_REPLY_TOKENS = 260;

/** Figures and JSON take fewer characters a token than the four of plain English. */
const CHARACTERS_PER_TOKEN = 3.5;

export function typicalTokens(promptCharacters: number): TokenCounts {
  return {
    input: Math.ceil(promptCharacters / CHARACTERS_PER_TOKEN),
    output: TYPICAL_REPLY_TOKENS,
  };
}

type Role = 'analyst' | 'debater' | 'judge' | 'manager' | 'coach' | 'writer';

/** Each calling node's role, and the characters of its prompt and schema on a well-covered stock. */
const TYPICAL_PROMPTS: Partial<Record<NodeName, [Role, number]>> = {
  market: ['analyst', 1500],
  technical: ['analyst', 2000],
  fundamental: ['analyst', 1900],
  news: ['analyst', 2300],
  sentiment: ['analyst', 2200],
  forecast: ['analyst', 1800],
  bull: ['debater', 6000],
  bear: ['debater', 6000],
  judge: ['judge', 8000],
  manager: ['manager', 8500],
  news_correlation: ['writer', 1500],
  behavioral_coaching: ['coach', 1600],
  content_generator: ['writer', 2000],
};

/** The calls that a run makes when every agent has data and no reply needs repair. */
export function plannedCalls(
  request: RunShape,
  symbolCount: number,
): { agent: string; role: Role; tokens: TokenCounts }[] {
  return stagesOf(request)
    .flat()
    .flatMap((node) => {
      const typical = TYPICAL_PROMPTS[node];
      if (!typical) return [];
      const perSymbol =
        request.kind === 'EXPLAIN' && node === 'content_generator' ? request.personaKeys.length : 1;
      const call = { agent: node, role: typical[0], tokens: typicalTokens(typical[1]) };
      return Array.from({ length: node === 'market' ? 1 : perSymbol * symbolCount }, () => call);
    });
}
