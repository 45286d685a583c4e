import type { Dossier } from '../../../domain/decisions/dossier.ts';
import type { AgentReport } from '../../../domain/decisions/report.ts';
import { factsAbout } from '../../../domain/facts/fact-reading.ts';
import { factsSection, reportsSection, subjectSection } from './sections.ts';

/** What an agent who comes after the analysts works from. */
export interface Briefing {
  dossier: Dossier;
  /** Of the earlier stages, in the order in which agents speak, whichever finished first. */
  reports: readonly AgentReport[];
}

/** For the debate: the reports, with the price and its recent moves to anchor them. */
export function debateSections({ dossier, reports }: Briefing): string[] {
  const facts = factsAbout(dossier.facts, ['PRICE']);
  return [subjectSection(dossier), factsSection(facts), reportsSection(reports)];
}
