import type { Decision } from '../../domain/decisions/decision.ts';
import { DEPTH_PLANS } from '../../domain/decisions/depth-plans.ts';
import type { Depth } from '../../domain/decisions/depths.ts';
import type { Dossier, DossierTerms } from '../../domain/decisions/dossier.ts';
import { decisionFrom } from '../../domain/decisions/proposal.ts';
import { emptyReport, type AgentReport } from '../../domain/decisions/report.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import type { Findings } from '../../domain/facts/fact-writer.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { RiskInputs } from '../../domain/risk/gate.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { StepContext } from '../../ports/run-recorder.ts';
import { consultAnalyst, type Consultation } from './analysts/consult.ts';
import { argue, SIDES } from './debaters/debaters.ts';
import { gatherDossier } from './gather.ts';
import { judgeDebate } from './judge/judge.ts';
import { decide } from './manager/manager.ts';
import { noResearchReason } from './no-research.ts';

/** The account, and the share of its equity that earlier BUYs of the same run have taken. */
export type Holdings = Pick<RiskInputs, 'portfolio' | 'earlierBuys'>;

export interface Deliberation {
  decision: Decision;
  /** In the order in which the agents speak. */
  reports: AgentReport[];
  /** With the account's. */
  facts: Fact[];
}

interface Options {
  /** Under RULES the debate restates the analysts, so the decision is the same without it. */
  debate?: boolean;
}

const BY_RULE: StepContext = {
  model: null,
  signal: new AbortController().signal,
  onText() {},
  onCall() {},
};

/**
 * What the graph decides under RULES with the local forecast, with no graph and no recorder.
 * `gauges` comes from `gatherGauges`. Throws where the graph reports a failed symbol.
 */
export async function decideByRules(
  symbol: string,
  terms: DossierTerms & { depth: Depth },
  needs: { market: MarketData; gauges: Promise<Findings> } & Holdings,
  options?: Options,
): Promise<Deliberation> {
  const { market, gauges, ...holdings } = needs;
  const dossier = await gatherDossier(symbol, terms, market, gauges, undefined);
  return deliberateByRules(dossier, terms.depth, holdings, options);
}

/** The same from facts that are gathered already, so it asks no source. */
export async function deliberateByRules(
  dossier: Dossier,
  depth: Depth,
  holdings: Holdings,
  { debate = true }: Options = {},
): Promise<Deliberation> {
  const plan = DEPTH_PLANS[depth];
  const reports = await research(dossier, depth);
  if (debate && plan.debate) {
    const briefing = { dossier, reports: [...reports] };
    for (const side of SIDES) reports.push(await argue(side, briefing, BY_RULE));
    if (plan.judge) reports.push(await judgeDebate({ dossier, reports }, BY_RULE));
  }
  const managed = await decide({ dossier, reports }, holdings.portfolio, BY_RULE);
  return {
    decision: decisionFrom(dossier, managed.proposal, holdings),
    reports: [...reports, managed.report],
    facts: [...dossier.facts, ...managed.facts],
  };
}

async function research(dossier: Dossier, depth: Depth): Promise<AgentReport[]> {
  const consultations = await Promise.all(
    DEPTH_PLANS[depth].analysts.map((name) =>
      // A rule reads no prompt, so it needs no subject.
      consultAnalyst(name, '', dossier, BY_RULE).catch((error: unknown): Consultation => {
        if (!(error instanceof UnavailableError)) throw error;
        return { report: emptyReport(name, 'FAILED', error.message), researched: false };
      }),
    ),
  );
  const reports = consultations.map(({ report }) => report);
  if (consultations.some(({ report, researched }) => researched && report.agent !== 'market'))
    return reports;
  throw new UnavailableError(noResearchReason(dossier.instrument.symbol, reports));
}
