import type { Dossier } from '../../../domain/decisions/dossier.ts';
import type { AgentReport } from '../../../domain/decisions/report.ts';
import type { Fact } from '../../../domain/facts/fact.ts';
import { writtenFigure } from '../../../domain/facts/fact-reading.ts';
import { isPassedOverFact } from '../../../domain/facts/forecast-facts.ts';
import { isNamesFact } from '../../../domain/facts/name-facts.ts';
import { unsupportedIn } from '../../../domain/figures/report-facts.ts';
import { quotedWithin } from '../../prompts/token-bound.ts';

// The bounds below keep the largest prompt, the manager's at MAX, inside the smallest context.
const NAME_TOKENS = 50;
const TEXT_FACT_TOKENS = 110;
const REASON_TOKENS = 45;
/** All the reports in one prompt share the first; none gets more than the second. */
const ALL_REPORTS_TOKENS = 1650;
const REPORT_TOKENS = 340;
/** Taken from a report's own share: about six unsupported figures, and the words before them. */
const UNSUPPORTED_TOKENS = 45;
const UNSUPPORTED_LABEL_TOKENS = 15;

const UNSUPPORTED_RULE = 'An UNSUPPORTED figure matches no fact: never repeat it or rely on it.';

/** The day and never the time, so that the same facts give the same prompt all day. */
export function subjectSection({ instrument, horizon }: Dossier): string {
  const { symbol, name, type, sector, currency } = instrument;
  const sectorName = sector === null ? 'none given' : quotedWithin(sector, NAME_TOKENS);
  return [
    `Subject: ${quotedWithin(name, NAME_TOKENS)} (${symbol}), ${type.toLowerCase()}. Sector: ${sectorName}. Currency: ${currency}.`,
    `Today is ${horizon.startsOn}. ${horizonSentence(horizon.tradingDays)}`,
  ].join('\n');
}

/** It names no company, because one report serves every symbol of the run. */
export function marketSubjectSection(tradingDays: number): string {
  return `Subject: the stock market as a whole.\n${horizonSentence(tradingDays)}`;
}

function horizonSentence(tradingDays: number): string {
  return `Horizon: the next ${tradingDays === 1 ? 'trading day' : `${tradingDays} trading days`}.`;
}

/** The names are left to the subject's section. */
export function factsSection(facts: readonly Fact[]): string {
  const lines = facts
    .filter((fact) => !isNamesFact(fact) && !isPassedOverFact(fact))
    .map((fact) => {
      const stale = fact.stale && fact.unit !== 'TEXT' ? ' (stale)' : '';
      return `- ${fact.label}: ${writtenFigure(fact) ?? wordsOf(fact)}${stale}`;
    });
  return ['Facts:', ...lines].join('\n');
}

function wordsOf({ unit, text }: Fact): string {
  return unit === 'TEXT'
    ? quotedWithin(text ?? '', TEXT_FACT_TOKENS)
    : `unknown, ${quotedWithin(text ?? '', REASON_TOKENS)}`;
}

/** A report is quoted like any outside text, since it can repeat what a headline said. */
export function reportsSection(
  reports: readonly AgentReport[],
  { facts, asOf }: Pick<Dossier, 'facts' | 'asOf'>,
  reservedTokens = 0,
): string {
  const share = Math.min(REPORT_TOKENS, (ALL_REPORTS_TOKENS - reservedTokens) / reports.length);
  const checked = reports.map((report) => ({
    report,
    unsupported: unsupportedIn(report, { facts, reports, asOf }),
  }));
  const lines = checked.map(({ report, unsupported }) => {
    if (unsupported.length === 0) return `- ${report.agent}: ${reportLine(report, share)}`;
    const line = reportLine(report, share - UNSUPPORTED_TOKENS - UNSUPPORTED_LABEL_TOKENS);
    const figures = quotedWithin(unsupported.join('; '), UNSUPPORTED_TOKENS);
    return `- ${report.agent}: ${line}; UNSUPPORTED figures: ${figures}`;
  });
  if (checked.some(({ unsupported }) => unsupported.length > 0)) lines.push(UNSUPPORTED_RULE);
  const whole = reports.every((report) => report.status === 'COMPLETED');
  const note = whole ? '' : ' (FAILED and NO_DATA mean missing evidence, not a neutral view)';
  return [`Reports${note}:`, ...lines].join('\n');
}

function reportLine(report: AgentReport, tokens: number): string {
  const { status, stance, confidence, summary, points, ruling } = report;
  if (status !== 'COMPLETED') return `${status}, ${quotedWithin(summary, REASON_TOKENS)}`;
  if (!ruling) {
    return `${stance}, confidence ${confidence}, ${quotedWithin([summary, ...points].join(' '), tokens)}`;
  }
  const sides = (['bull', 'bear'] as const).map(
    (side) =>
      `${side} strength ${ruling[side].strength}, ${quotedWithin(ruling[side].verdict, tokens / 2)}`,
  );
  return [quotedWithin(summary, tokens / 2), ...sides].join('; ');
}
