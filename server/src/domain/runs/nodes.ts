import { DEPTH_PLANS } from '../decisions/depth-plans.ts';
import type { Depth } from '../decisions/depths.ts';
import type { DecisionAgent } from '../decisions/report.ts';
import type { RunPurpose } from './run.ts';

export type ExplainNode =
  'anomaly_detection' | 'news_correlation' | 'behavioral_coaching' | 'content_generator';
type AnalyzeNode = 'market_data' | DecisionAgent | 'risk_gate';
export type NodeName = ExplainNode | AnalyzeNode;

/** One node's work in one run. The symbol is null for the market analyst, who serves every symbol. */
export interface StepKey {
  node: NodeName;
  symbol: string | null;
}

export function keyText({ node, symbol }: StepKey): string {
  return symbol === null ? node : `${node}:${symbol}`;
}

/** A graph's nodes in the order in which they run; those of one stage run side by side. */
export type Stages = readonly (readonly NodeName[])[];

/** What follows once a move's cause is known. The newsroom has no trader to coach. */
export function closingNodes(purpose: RunPurpose, withDrafts: boolean): ExplainNode[] {
  if (purpose === 'NEWSROOM') return ['content_generator'];
  return withDrafts ? ['behavioral_coaching', 'content_generator'] : ['behavioral_coaching'];
}

export function explainStages(purpose: RunPurpose, withDrafts: boolean): Stages {
  if (purpose === 'COACHING') return [['behavioral_coaching']];
  return [['anomaly_detection'], ['news_correlation'], closingNodes(purpose, withDrafts)];
}

export function analyzeStages(depth: Depth): Stages {
  const { analysts, debate, judge } = DEPTH_PLANS[depth];
  const stages: Stages = [
    ['market_data'],
    analysts,
    debate ? ['bull', 'bear'] : [],
    judge ? ['judge'] : [],
    ['manager'],
    ['risk_gate'],
  ];
  return stages.filter((stage) => stage.length > 0);
}
