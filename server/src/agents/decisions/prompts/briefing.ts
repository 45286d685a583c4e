import type { Dossier } from '../../../domain/decisions/dossier.ts';
import type { AgentReport } from '../../../domain/decisions/report.ts';
import type { FactTopic } from '../../../domain/facts/fact.ts';
import type { Portfolio } from '../../../domain/risk/portfolio.ts';
import { factsSection, reportsSection, subjectSection } from './sections.ts';

/** What an agent who comes after the analysts works from. */
export interface Briefing {
  dossier: Dossier;
  /** Of the earlier stages, in the order in which agents speak, whichever finished first. */
  reports: readonly AgentReport[];
}

/** Its dossier also has the account's facts. */
export interface ManagerBriefing extends Briefing {
  portfolio: Portfolio;
}

/** Enough to check a report's claims against, and to set a size or a change condition by. */
const KEY_FIGURES = [
  'sma50',
  'sma200',
  'rsi14',
  'macdHistogram',
  'atr14',
  'volatility60',
  'revenueGrowth',
  'netMargin',
  'priceToEarnings',
  'forecastReturn',
  'noiseBand',
];

/**
 * The subject, every fact of these topics, the key figures of the others, and the reports, which
 * make room for the tokens that are reserved.
 */
export function briefingSections(
  { dossier, reports }: Briefing,
  topics: readonly FactTopic[],
  reservedTokens = 0,
): string[] {
  const facts = dossier.facts.filter(
    ({ topic, key }) => topics.includes(topic) || KEY_FIGURES.includes(key),
  );
  return [
    subjectSection(dossier),
    factsSection(facts),
    reportsSection(reports, dossier, reservedTokens),
  ];
}
