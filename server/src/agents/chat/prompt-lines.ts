import type { ChatReport, ChatTurn, Consultation } from '../../domain/chat/chat.ts';
import { namedFacts } from '../../domain/chat/named-facts.ts';
import { wordsIn } from '../../domain/chat/question-words.ts';
import { unsupportedIn } from '../../domain/chat/unsupported-figures.ts';
import { DECISION_AGENTS } from '../../domain/decisions/report.ts';
import type { Fact, FactTopic } from '../../domain/facts/fact.ts';
import { factsAbout, writtenFigure } from '../../domain/facts/fact-reading.ts';
import { quotedWithin } from '../prompts/token-bound.ts';
import { AGENT_NAMES } from './rule-answers.ts';

export const SECTIONS = [
  'Thesis',
  'Risk gate flags',
  'What would change your mind',
  'Facts',
  'Reports',
  'The chat so far',
] as const;

export interface Line {
  section: (typeof SECTIONS)[number];
  text: string;
  /** Its place in its section, which need not be its place in the order of need. */
  place: number;
}

// No one piece of text may crowd out the rest. What the question names gets the long bound.
const SHORT_TOKENS = 80;
const LONG_TOKENS = 260;
const TURN_TOKENS = 130;
const MAX_TURNS = 8;
const MAX_NAMED_FACTS = 12;

const quote = (text: string) => quotedWithin(text, SHORT_TOKENS);

function factText(fact: Fact): string {
  const words = `${fact.unit === 'TEXT' ? '' : 'unknown, '}${quote(fact.text ?? '')}`;
  return `${fact.label}: ${writtenFigure(fact) ?? words}${fact.stale ? ' (stale)' : ''}`;
}

/** It shares a line with the prose, so that the prose is never given without it. */
function warningOn(report: ChatReport | undefined, consultation: Consultation): string {
  const figures = report ? unsupportedIn(report, consultation) : [];
  if (figures.length === 0) return '';
  return ` UNSUPPORTED figures in it: ${quote(figures.join('; '))}`;
}

function reportText(report: ChatReport, tokens: number, consultation: Consultation): string {
  const { agent, status, stance, confidence, summary, points, ruling } = report;
  const view = ruling
    ? `bull strength ${ruling.bull.strength}, bear strength ${ruling.bear.strength}`
    : `${stance}, confidence ${confidence}`;
  const prose = [summary, ...points, ruling?.bull.verdict, ruling?.bear.verdict].join(' ');
  return `${agent}: ${status === 'COMPLETED' ? view : status}, ${quotedWithin(prose, tokens)}${warningOn(report, consultation)}`;
}

function turnText({ author, text }: ChatTurn): string {
  return `${author === 'TRADER' ? 'Trader' : 'You'}: ${quotedWithin(text, TURN_TOKENS)}`;
}

function linesOf(section: Line['section'], texts: readonly string[]): Line[] {
  return texts.map((text, place) => ({ section, text, place }));
}

/** All that the prompt could hold, what the question most needs first. */
export function linesByNeed(consultation: Consultation): Line[] {
  const { decision, facts, reports, turns, question } = consultation;
  const factLines = (chosen: readonly Fact[]): Line[] =>
    chosen.map((fact) => ({ section: 'Facts', text: factText(fact), place: facts.indexOf(fact) }));
  const named = namedFacts(wordsIn(question), facts).slice(0, MAX_NAMED_FACTS);
  const about = (...topics: FactTopic[]) =>
    factLines(factsAbout(facts, topics).filter((fact) => !named.includes(fact)));

  const isNamed = (agent: string) => question.toLowerCase().search(AGENT_NAMES[agent] ?? /$^/) >= 0;
  const reportLines = (asked: boolean) =>
    DECISION_AGENTS.flatMap((agent, place): Line[] => {
      const report = reports.find((one) => one.agent === agent);
      if (!report || agent === 'manager' || isNamed(agent) !== asked) return [];
      const text = reportText(report, asked ? LONG_TOKENS : SHORT_TOKENS, consultation);
      return [{ section: 'Reports', text, place }];
    });
  const own = reports.find(({ agent }) => agent === 'manager');
  const thesis = quotedWithin(decision.thesis, LONG_TOKENS) + warningOn(own, consultation);
  const newestTurns = linesOf(
    'The chat so far',
    turns.slice(-MAX_TURNS).map(turnText),
  ).toReversed();

  return [
    ...linesOf('Thesis', [thesis]),
    ...linesOf(
      'Risk gate flags',
      decision.riskFlags.map(({ effect, message }) => `${effect}, ${quote(message)}`),
    ),
    ...factLines(named),
    ...reportLines(true),
    ...newestTurns.slice(0, 2),
    ...linesOf(
      'What would change your mind',
      decision.changeConditions.map(({ text }) => quote(text)),
    ),
    ...about('PRICE'),
    ...reportLines(false),
    ...about('TECHNICAL', 'FUNDAMENTAL'),
    ...newestTurns.slice(2, 4),
    ...about('FORECAST', 'ACCOUNT'),
    ...about('NEWS'),
    ...about('MARKET'),
    ...newestTurns.slice(4),
    ...about('SENTIMENT', 'LESSON'),
  ];
}
