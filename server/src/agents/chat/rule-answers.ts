import type { Consultation } from '../../domain/chat/chat.ts';
import { ANALYST_SPECS, ANALYSTS } from '../../domain/decisions/analysts/analyst-table.ts';
import type { RiskFlag } from '../../domain/decisions/decision.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { factsAbout, writtenFigure } from '../../domain/facts/fact-reading.ts';
import { isAvoid } from '../../domain/risk/portfolio-notices.ts';
import { formatPercent, moneyText } from '../../domain/text/formats.ts';

export interface Topic {
  /** Matched against the question in lower case. */
  asks: RegExp;
  answer(consultation: Consultation): string;
}

const messagesOf = (flags: readonly RiskFlag[]) => flags.map(({ message }) => message);
const sentences = (...parts: (string | null)[]) => parts.filter(Boolean).join(' ');

export function verdictSentence({ decision }: Consultation): string {
  const { managerAction, finalAction, confidence } = decision;
  const call = `My call was ${managerAction}, with a confidence of ${formatPercent(confidence)}.`;
  if (isAvoid(decision)) return `${call} You held none, so it means: avoid it.`;
  return managerAction === finalAction ? call : `${call} The risk gate made it ${finalAction}.`;
}

function why(consultation: Consultation): string {
  const { thesis, riskFlags } = consultation.decision;
  const overrides = riskFlags.filter(({ effect }) => effect === 'OVERRIDE');
  return sentences(verdictSentence(consultation), ...messagesOf(overrides), thesis);
}

function gate({ decision: { riskFlags } }: Consultation): string {
  return sentences(...messagesOf(riskFlags)) || 'The risk gate raised no flag.';
}

function risks(consultation: Consultation): string {
  const { decision, reports } = consultation;
  const stances = { BUY: ['BEARISH'], SELL: ['BULLISH'], HOLD: ['BULLISH', 'BEARISH'] };
  const against = reports
    .filter(({ stance }) => stance !== null && stances[decision.managerAction].includes(stance))
    .map(({ agent, summary }) => `Against the call, the ${agent} report: ${summary}`);
  const missing = reports
    .filter(({ status }) => status !== 'COMPLETED')
    .map(({ agent, summary }) => `The ${agent} report is missing: ${summary}`);
  const dissent = against.length > 0 ? against : ['No report leaned against the call.'];
  return [gate(consultation), ...dissent, ...missing].join('\n');
}

function conditions({ decision: { changeConditions } }: Consultation): string {
  if (changeConditions.length === 0) return 'I recorded nothing that would change my mind.';
  return ['This would change my mind:', ...changeConditions.map(({ text }) => text)].join('\n');
}

export function sizeSentence({ decision }: Consultation): string {
  const { suggestedSize, finalSize } = decision;
  if (isAvoid(decision)) return 'The call is to avoid it, so there is no size.';
  if (suggestedSize === null) return 'There is no trade, so there is no size.';
  const allowed = finalSize === null ? 'no trade' : formatPercent(finalSize);
  return `I proposed a size of ${formatPercent(suggestedSize)} of equity, and the risk gate allowed ${allowed}.`;
}

function size(consultation: Consultation): string {
  const binding = consultation.decision.riskFlags.filter(({ effect }) => effect !== 'NOTICE');
  return sentences(sizeSentence(consultation), ...messagesOf(binding));
}

export function exits({ decision }: Consultation): string {
  const { finalAction, price, stop, target } = decision;
  if (finalAction === 'HOLD' || isAvoid(decision))
    return 'There is no trade, so there is no stop or target.';
  if (!stop && !target) return 'The price history gave no stop or target.';
  return sentences(
    stop && `The stop is ${moneyText(stop)}.`,
    target && `The target is ${moneyText(target)}.`,
    `The risk gate sets exits from the average true range and the close of ${moneyText(price)}.`,
  );
}

export function factLine(fact: Fact): string {
  const words = fact.unit === 'TEXT' ? fact.text : `unknown. ${fact.text}`;
  return `${fact.label}: ${writtenFigure(fact) ?? words}${fact.stale ? ' (stale)' : ''}`;
}

function holdings({ facts }: Consultation): string {
  return ['The account, as I saw it:', ...factsAbout(facts, ['ACCOUNT']).map(factLine)].join('\n');
}

function reportOf(agent: string): Topic['answer'] {
  return ({ reports }) => {
    const report = reports.find((one) => one.agent === agent);
    if (!report) return `Not recorded: this run had no ${agent} report.`;
    if (report.status !== 'COMPLETED') return `The ${agent} report is missing: ${report.summary}`;
    const points = report.points.filter((point) => !report.summary.includes(point));
    const findings = Object.entries(report.ruling ?? {}).map(
      ([side, { verdict }]) => `On the ${side}: ${verdict}`,
    );
    return [`The ${agent} report: ${report.summary}`, ...points, ...findings].join('\n');
  };
}

/** The words by which a question names each agent. */
export const AGENT_NAMES: Record<string, RegExp> = {
  bull: /\bbull(ish|s)?\b( case)?|\bcase for\b|\bupside\b/g,
  bear: /\bbear(ish|s)?\b( case)?|\bcase against\b/g,
  judge: /\b(judge|ruling|(won )?(the )?debate)\b/g,
  ...Object.fromEntries(
    ANALYSTS.map((name) => [
      name,
      ANALYST_SPECS[name].askedAs ?? new RegExp(`\\b${name} (analyst|report)\\b`, 'g'),
    ]),
  ),
};

/** Each takes its words out of the question, so "risk gate" is not also "risk". */
export const TOPICS: Topic[] = [
  { asks: /\b(risk )?gate\b|\boverr(id|od|ul)\w*|\bflag(s|ged)?\b/g, answer: gate },
  {
    asks: /\b(how (much|many)( shares)? )?(do|did) i (already )?(hold|own)( any)?\b|\bmy (holdings?|portfolio)\b/g,
    answer: holdings,
  },
  {
    asks: /\bchanges? (your|the|this|that|it)\b( (mind|view))?|\b(invalidat|reconsider|condition)\w*|\bprove\w* .{0,12}wrong\b|\bwould (make you|you need to) (buy|sell|hold)\b/g,
    answer: conditions,
  },
  { asks: /\b(risk[sy]?|downside|dangers?|worr\w+|concerns?|wrong)\b/g, answer: risks },
  {
    asks: /\b(position )?siz(e|ed|ing)\b|\bposition\b|\bhow (much|many)\b.*\b(buy|sell|invest|put)\b|\ballocat\w+/g,
    answer: size,
  },
  {
    asks: /\bstop(.?loss)?\b|\b(price )?target( price)?\b|\bexits?\b|\btake.profit\b|\bget out\b/g,
    answer: exits,
  },
  { asks: /\b(confiden(t|ce)|sure|certain)\b/g, answer: verdictSentence },
  ...Object.entries(AGENT_NAMES).map(([agent, asks]) => ({ asks, answer: reportOf(agent) })),
];

/** Answered only when nothing narrower was asked: "why that stop?" is about the stop. */
export const WHY: Topic = {
  asks: /\b(why|explain|reason(s|ing)?|rationale|thesis|verdict|recommend\w*|summar\w+|avoid(ing)?|buy(ing)?|sell(ing)?|hold(ing)?)\b/g,
  answer: why,
};
