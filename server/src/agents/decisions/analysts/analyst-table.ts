import { ANALYSTS, type Analyst } from '../../../domain/decisions/depths.ts';
import type { AgentReport, Stance } from '../../../domain/decisions/report.ts';
import type { Fact } from '../../../domain/facts/fact.ts';
import { factsAbout } from '../../../domain/facts/fact-reading.ts';
import type { AnalystSpec } from './analyst.ts';
import { forecastAnalyst } from './forecast.ts';
import { fundamentalAnalyst } from './fundamental.ts';
import { marketAnalyst } from './market.ts';
import { newsAnalyst } from './news.ts';
import { sentimentAnalyst } from './sentiment.ts';
import { technicalAnalyst } from './technical.ts';

export const ANALYST_SPECS: Record<Analyst, AnalystSpec> = {
  market: marketAnalyst,
  technical: technicalAnalyst,
  fundamental: fundamentalAnalyst,
  news: newsAnalyst,
  sentiment: sentimentAnalyst,
  forecast: forecastAnalyst,
};

/** Under RULES: each reporting analyst's first signal that points this way, whatever its stance. */
export function evidenceFor(
  stance: Stance,
  facts: readonly Fact[],
  reports: readonly AgentReport[],
): string[] {
  return ANALYSTS.filter((name) =>
    reports.some(({ agent, status }) => agent === name && status === 'COMPLETED'),
  )
    .map((name) => ANALYST_SPECS[name])
    .map((spec) => spec.signals(factsAbout(facts, [spec.topic])))
    .flatMap((signals) => signals.find((signal) => signal.stance === stance)?.text ?? []);
}
