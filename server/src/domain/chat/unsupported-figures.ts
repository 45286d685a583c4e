import { checkPassages } from '../facts/check-passages.ts';
import { proposalFacts } from '../figures/proposal-facts.ts';
import { reportFacts, reportPassages } from '../figures/report-facts.ts';
import type { ChatReport, Consultation } from './chat.ts';

/** As written, each once: the same that the screen marks in that report. */
export function unsupportedIn(
  report: ChatReport,
  { decision, facts, reports }: Consultation,
): string[] {
  const quotable = [
    ...(report.agent === 'manager' ? proposalFacts(decision) : []),
    ...reportFacts(report, { facts, reports, asOf: decision.asOf }),
  ];
  const figures = checkPassages(reportPassages(report), quotable);
  return [...new Set(figures.filter(({ fact }) => fact === null).map(({ text }) => text))];
}
