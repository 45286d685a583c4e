import { DEPTH_PLANS, type Depth } from '../decisions/depths.ts';
import type { DecisionAgent } from '../decisions/report.ts';

export type ExplainNode =
  'anomaly_detection' | 'news_correlation' | 'behavioral_coaching' | 'content_generator';
export type AnalyzeNode = 'market_data' | DecisionAgent | 'risk_gate';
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

export function explainStages(withDrafts: boolean): Stages {
  return [
    ['anomaly_detection'],
    ['news_correlation'],
    withDrafts ? ['behavioral_coaching', 'content_generator'] : ['behavioral_coaching'],
  ];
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
