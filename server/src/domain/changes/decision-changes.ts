import type { Decision } from '../decisions/decision.ts';
import { DECISION_AGENTS, type AgentReport } from '../decisions/report.ts';
import type { Fact } from '../facts/fact.ts';
import { factsAbout } from '../facts/fact-reading.ts';
import { factChanges, type FactChange } from './fact-changes.ts';

const VERDICT_FIELDS = {
  FINAL_ACTION: 'finalAction',
  MANAGER_ACTION: 'managerAction',
  CONFIDENCE: 'confidence',
  FINAL_SIZE: 'finalSize',
  SUGGESTED_SIZE: 'suggestedSize',
} as const;
export type VerdictPart = keyof typeof VERDICT_FIELDS;
const VERDICT_PARTS: readonly VerdictPart[] = [
  'FINAL_ACTION',
  'MANAGER_ACTION',
  'CONFIDENCE',
  'FINAL_SIZE',
  'SUGGESTED_SIZE',
];

type View = Pick<AgentReport, 'status' | 'stance' | 'confidence'> & { agent: string };

/** One of the two decisions, with what it was made from. */
export interface Compared<F extends Fact = Fact, R extends View = View> {
  decision: Pick<Decision, 'price' | (typeof VERDICT_FIELDS)[VerdictPart]>;
  facts: readonly F[];
  reports: readonly R[];
}

export interface ReportChange<R extends View = View> {
  agent: string;
  /** Null where that run did not include the agent. */
  before: R | null;
  after: R | null;
}

export interface DecisionChanges<F extends Fact = Fact, R extends View = View> {
  splitRatio: number | null;
  priceChange: number | null;
  verdict: VerdictPart[];
  reports: ReportChange<R>[];
  facts: FactChange<F>[];
  newHeadlines: F[];
}

function differs({ before, after }: ReportChange): boolean {
  return (['status', 'stance', 'confidence'] as const).some(
    (field) => before?.[field] !== after?.[field],
  );
}

/** `splitRatio` is the new shares for each old one between the two prices; null when unknown. */
export function changesBetween<F extends Fact, R extends View>(
  earlier: Compared<F, R>,
  later: Compared<F, R>,
  splitRatio: number | null,
): DecisionChanges<F, R> {
  const [from, to] = [earlier.decision.price, later.decision.price];
  const seen = new Set(factsAbout(earlier.facts, ['NEWS']).map(({ text }) => text));
  return {
    splitRatio,
    priceChange:
      splitRatio === null || from.currency !== to.currency
        ? null
        : (Number(to.amount) * splitRatio) / Number(from.amount) - 1,
    verdict: VERDICT_PARTS.filter(
      (part) => earlier.decision[VERDICT_FIELDS[part]] !== later.decision[VERDICT_FIELDS[part]],
    ),
    // The manager's report is the verdict.
    reports: DECISION_AGENTS.filter((agent) => agent !== 'manager')
      .map((agent) => ({
        agent,
        before: earlier.reports.find((report) => report.agent === agent) ?? null,
        after: later.reports.find((report) => report.agent === agent) ?? null,
      }))
      .filter(differs),
    facts: factChanges(earlier.facts, later.facts, splitRatio),
    newHeadlines: later.facts.filter(({ topic, text }) => topic === 'NEWS' && !seen.has(text)),
  };
}
