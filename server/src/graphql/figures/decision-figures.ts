import { conditionField, proposalFacts } from '../../domain/figures/proposal-facts.ts';
import { reportFacts, reportPassages } from '../../domain/figures/report-facts.ts';
import type { RunPart } from '../../ports/run-reader.ts';
import type { Context } from '../context.ts';
import { AgentReportType, loadReports } from '../decisions/agent-report.ts';
import { DecisionType } from '../decisions/decision.ts';
import type { SymbolFact } from '../decisions/fact.ts';
import { loadParts } from '../runs/load-runs.ts';
import { requireRun } from '../runs/run.ts';
import { addFigureFields, servingSymbol } from './figure-fields.ts';

type Speaker = Pick<RunPart<'reports'>, 'runId' | 'symbol' | 'agent' | 'confidence' | 'ruling'>;

async function loadQuotable(context: Context, speaker: Speaker): Promise<SymbolFact[]> {
  const [{ asOf }, allFacts, reports] = await Promise.all([
    requireRun(context, speaker.runId),
    loadParts(context, 'facts', speaker.runId),
    loadReports(context, speaker.runId, speaker.symbol ?? undefined),
  ]);
  // The market analyst serves every symbol, and each holds the same copy of its facts.
  const symbol = speaker.symbol ?? allFacts[0]?.symbol;
  if (symbol === undefined) return [];
  const facts = allFacts.filter((fact) => fact.symbol === symbol);
  return servingSymbol(symbol, reportFacts(speaker, { facts, reports, asOf }));
}

/** All that the manager may quote about a decision: facts, proposals and others' confidences. */
export async function loadDecisionFacts(
  context: Context,
  decision: RunPart<'decisions'>,
): Promise<SymbolFact[]> {
  const { runId, instrument } = decision;
  const manager = { runId, symbol: instrument.symbol, agent: 'manager' };
  const heard = await loadQuotable(context, { ...manager, confidence: null, ruling: null });
  return [...proposalFacts(decision), ...heard];
}

addFigureFields(AgentReportType, async (report, context) => {
  const decisions =
    report.agent === 'manager' ? await loadParts(context, 'decisions', report.runId) : [];
  const decision = decisions.find(({ instrument }) => instrument.symbol === report.symbol);
  const facts = await (decision
    ? loadDecisionFacts(context, decision)
    : loadQuotable(context, report));
  // The market analyst can report before any symbol's facts are stored, and is checked once they are.
  const early = facts.length === 0 && (await requireRun(context, report.runId)).finishedAt === null;
  return { passages: early ? {} : reportPassages(report), facts };
});

export function decisionPassages({
  thesis,
  changeConditions,
}: Pick<RunPart<'decisions'>, 'thesis' | 'changeConditions'>) {
  const conditions = changeConditions.map(
    ({ text }, index) => [conditionField(index), text] as const,
  );
  return { thesis, ...Object.fromEntries(conditions) };
}

addFigureFields(DecisionType, async (decision, context) => ({
  passages: decisionPassages(decision),
  facts: await loadDecisionFacts(context, decision),
}));
