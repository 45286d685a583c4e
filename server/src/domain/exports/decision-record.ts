import type { Usage } from '../cost/usage.ts';
import type { Decision } from '../decisions/decision.ts';
import { DECISION_AGENTS, type AgentReport } from '../decisions/report.ts';
import { checkPassages, type Passages } from '../facts/check-passages.ts';
import type { Fact } from '../facts/fact.ts';
import { conditionField, proposalFacts } from '../figures/proposal-facts.ts';
import { reportFacts, reportPassages } from '../figures/report-facts.ts';
import { isSimulated } from '../market/instrument.ts';
import type { Run } from '../runs/run.ts';
import type { Instant } from '../time/instant.ts';
import { dataSources } from './data-sources.ts';

/** Raised only when a field is removed or changes its meaning. */
const FORMAT_VERSION = 1;

export interface DecisionParts {
  run: Run;
  decision: Decision;
  reports: readonly (Omit<AgentReport, 'agent'> & { agent: string })[];
  facts: readonly Fact[];
  usage: Usage;
}

const iso = (instant: Instant) => new Date(instant).toISOString();

/** Stored rows carry more than they declare, such as their owner, so each field is named. */
function only<Whole, Key extends keyof Whole>(whole: Whole, ...keys: Key[]): Pick<Whole, Key> {
  const part = { ...whole };
  const kept = new Set<PropertyKey>(keys);
  for (const key in part) if (!kept.has(key)) delete part[key];
  return part;
}

function unsupportedIn(passages: Passages, facts: readonly Fact[]) {
  return checkPassages(passages, facts)
    .filter(({ fact }) => fact === null)
    .map(({ field, start, end, text }) => ({ field, start, end, text }));
}

/** A decision with all that it rested on. This is the JSON export, and the Markdown is made from it. */
export function decisionRecord({ run, decision, reports, facts, usage }: DecisionParts) {
  const { instrument, changeConditions, thesis } = decision;
  const heard = { facts, reports, asOf: run.asOf };
  const managerFacts = [
    ...proposalFacts(decision),
    ...reportFacts({ agent: 'manager', confidence: null, ruling: null }, heard),
  ];
  const conditionTexts = changeConditions.map(
    ({ text }, index) => [conditionField(index), text] as const,
  );
  const terms = run.request.kind === 'ANALYZE' ? run.request : null;
  return {
    formatVersion: FORMAT_VERSION,
    instrument: only(instrument, 'symbol', 'name', 'currency'),
    asOf: iso(decision.asOf),
    createdAt: iso(run.createdAt),
    depth: terms?.depth ?? null,
    outlook: terms?.outlook ?? null,
    ...only(run, 'engine', 'replay', 'practice', 'incognito'),
    simulated: isSimulated(instrument.symbol),
    ...only(decision, 'managerAction', 'finalAction', 'confidence', 'price', 'priceDate', 'thesis'),
    ...only(decision, 'suggestedSize', 'finalSize', 'stop', 'target', 'forecast'),
    changeConditions: changeConditions.map((one) =>
      only(one, 'text', 'kind', 'comparison', 'level', 'date'),
    ),
    riskFlags: decision.riskFlags.map((flag) => only(flag, 'rule', 'effect', 'message')),
    unsupportedClaims: unsupportedIn(
      { thesis, ...Object.fromEntries(conditionTexts) },
      managerFacts,
    ),
    reports: reports.map((report) => ({
      ...only(report, 'agent', 'status', 'stance', 'confidence', 'summary', 'points', 'ruling'),
      unsupportedClaims: unsupportedIn(
        reportPassages(report),
        report.agent === 'manager' ? managerFacts : reportFacts(report, heard),
      ),
    })),
    notRecorded: DECISION_AGENTS.filter((name) => !reports.some(({ agent }) => agent === name)),
    facts: facts.map((fact) => ({
      ...only(fact, 'key', 'topic', 'label', 'unit', 'value', 'currency', 'text', 'url'),
      ...only(fact, 'source', 'stale'),
      asOf: iso(fact.asOf),
    })),
    sources: dataSources(facts).map((source) => ({ ...source, asOf: iso(source.asOf) })),
    runUsage: usage,
  };
}

export type DecisionRecord = ReturnType<typeof decisionRecord>;
