import { thinOpinion } from '../../../domain/decisions/analysts/analyst-spec.ts';
import { ANALYST_SPECS, type Analyst } from '../../../domain/decisions/analysts/analyst-table.ts';
import { emptyReport, type AgentReport } from '../../../domain/decisions/report.ts';
import type { Fact } from '../../../domain/facts/fact.ts';
import { factsAbout } from '../../../domain/facts/fact-reading.ts';
import type { Gap } from '../../../domain/facts/fact-writer.ts';
import { UnavailableError } from '../../../domain/failures/refusals.ts';
import type { StepContext } from '../../../ports/run-recorder.ts';
import { ask } from '../../agent.ts';
import { completedReport } from '../completed-report.ts';
import { analystAgent } from './analyst.ts';

export interface Consultation {
  report: AgentReport;
  /** False where no engine read any facts, so that the report is no research. */
  researched: boolean;
}

/** Throws when the analyst's source failed. With no data, or too little, it makes no call. */
export async function consultAnalyst(
  name: Analyst,
  subject: string,
  known: { facts: readonly Fact[]; gaps: readonly Gap[] },
  context: StepContext,
): Promise<Consultation> {
  const spec = ANALYST_SPECS[name];
  const gap = known.gaps.find(({ topic }) => topic === spec.topic);
  if (gap?.status === 'FAILED') throw new UnavailableError(gap.reason);
  if (gap?.status === 'UNKNOWABLE')
    return { report: completedReport(name, thinOpinion(gap.reason)), researched: false };
  if (gap) return { report: emptyReport(name, 'NO_DATA', gap.reason), researched: false };

  const facts = factsAbout(known.facts, [spec.topic]);
  const settled = spec.settledByCode?.(facts);
  if (settled) return { report: completedReport(name, settled), researched: false };

  const input = { subject, facts, priceFacts: factsAbout(known.facts, ['PRICE']) };
  const opinion = await ask(analystAgent(name, spec), input, context);
  return { report: completedReport(name, opinion), researched: true };
}
