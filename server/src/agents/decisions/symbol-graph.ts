// The main entry keeps an async context, which on Node 20 slows every promise in the process.
import { Annotation, END, START, StateGraph } from '@langchain/langgraph/web';
import { ANALYSTS, type Analyst } from '../../domain/decisions/analysts/analyst-table.ts';
import { DEPTH_PLANS } from '../../domain/decisions/depth-plans.ts';
import type { Dossier } from '../../domain/decisions/dossier.ts';
import type { Proposal } from '../../domain/decisions/proposal.ts';
import type { AgentReport } from '../../domain/decisions/report.ts';
import { argue, SIDES } from './debaters/debaters.ts';
import { judgeDebate } from './judge/judge.ts';
import type { LateFindings } from './late-findings.ts';
import {
  analystStep,
  debateStep,
  managerStep,
  marketDataStep,
  researchReview,
  riskGateStep,
  type Assignment,
  type SymbolState,
} from './symbol-steps.ts';

function gathered<Item>() {
  return Annotation<Item[]>({ reducer: (all, more) => [...all, ...more], default: () => [] });
}

const State = Annotation.Root({
  assignment: Annotation<Assignment>,
  dossier: Annotation<Dossier>,
  late: Annotation<LateFindings>,
  reports: gathered<AgentReport>(),
  researchers: gathered<Analyst>(),
  proposal: Annotation<Proposal>,
  shadow: Annotation<SymbolState['shadow']>,
  bought: Annotation<number | undefined>,
  failure: Annotation<string | undefined>,
});

/** One node for each name. */
function nodes<Name extends string>(
  names: readonly Name[],
  step: (name: Name, state: SymbolState) => Promise<Partial<SymbolState>>,
) {
  return names.map((name): [Name, (state: SymbolState) => Promise<Partial<SymbolState>>] => [
    name,
    (state) => step(name, state),
  ]);
}

function planOf({ assignment }: SymbolState) {
  return DEPTH_PLANS[assignment.terms.depth];
}

function unlessFailed(next: (state: SymbolState) => readonly string[]) {
  return (state: SymbolState) => (state.failure === undefined ? [...next(state)] : END);
}

function buildGraph() {
  const graph = new StateGraph(State)
    .addNode('market_data', marketDataStep)
    .addNode(nodes(ANALYSTS, analystStep))
    // No step of the run: only the place where every analyst's slot can be seen at once.
    .addNode('research_review', researchReview)
    .addNode(
      nodes(SIDES, (side, state) =>
        debateStep(side, (briefing, context) => argue(side, briefing, context), state),
      ),
    )
    .addNode('judge', (state) => debateStep('judge', judgeDebate, state))
    .addNode('manager', managerStep)
    .addNode('risk_gate', riskGateStep)
    .addEdge(START, 'market_data')
    .addConditionalEdges(
      'market_data',
      unlessFailed((state) => planOf(state).analysts),
    )
    .addConditionalEdges(
      'research_review',
      unlessFailed((state) => (planOf(state).debate ? SIDES : ['manager'])),
    )
    .addEdge('judge', 'manager')
    .addConditionalEdges(
      'manager',
      unlessFailed(() => ['risk_gate']),
    )
    .addEdge('risk_gate', END);
  for (const analyst of ANALYSTS) graph.addEdge(analyst, 'research_review');
  for (const side of SIDES) {
    graph.addConditionalEdges(side, (state) => (planOf(state).judge ? 'judge' : 'manager'));
  }
  return graph.compile();
}

/** Decides on one symbol. It has no checkpointer, because the recorder is the journal. */
export const symbolGraph = buildGraph();
