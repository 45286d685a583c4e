import { ANALYSTS } from '../decisions/analysts/analyst-table.ts';
import type { AgentReport } from '../decisions/report.ts';
import { checkPassages, type Passages } from '../facts/check-passages.ts';
import type { Fact } from '../facts/fact.ts';
import type { Instant } from '../time/instant.ts';
import { assessmentFacts, type Assessment } from './proposal-facts.ts';

/** Agents of one stage speak at once, and hear only the stages before. */
const STAGES: readonly (readonly string[])[] = [ANALYSTS, ['bull', 'bear'], ['judge'], ['manager']];

function stageOf({ agent }: Assessment): number {
  return STAGES.findIndex((stage) => stage.includes(agent));
}

/** None where code wrote why the agent has nothing to say. */
export function reportPassages(report: Omit<AgentReport, 'agent'>): Passages {
  const { status, summary, points, ruling } = report;
  if (status !== 'COMPLETED') return {};
  return {
    summary,
    ...Object.fromEntries(points.map((point, index) => [`points.${index}`, point])),
    ...(ruling && {
      'ruling.bull.verdict': ruling.bull.verdict,
      'ruling.bear.verdict': ruling.bear.verdict,
    }),
  };
}

/** One symbol's part of a run. */
interface Known {
  facts: readonly Fact[];
  reports: readonly Assessment[];
  asOf: Instant;
}

/** What a report may quote. */
export function reportFacts(report: Assessment, known: Known): Fact[] {
  const heard = known.reports.filter((other) => stageOf(other) < stageOf(report));
  return [
    ...known.facts.filter((fact) => isOpenTo(report.agent, fact)),
    ...assessmentFacts([report, ...heard], known.asOf),
  ];
}

/** As written, once each. */
export function unsupportedIn(report: AgentReport, known: Known): string[] {
  const figures = checkPassages(reportPassages(report), reportFacts(report, known));
  return [...new Set(figures.flatMap(({ fact, text }) => (fact ? [] : text)))];
}

/** The market analyst knows of no symbol, and only the manager sees the account and the lessons. */
function isOpenTo(agent: string, { topic }: Fact): boolean {
  if (agent === 'market') return topic === 'MARKET';
  return agent === 'manager' || (topic !== 'ACCOUNT' && topic !== 'LESSON');
}
