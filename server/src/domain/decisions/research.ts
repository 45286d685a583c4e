import { sum } from 'simple-statistics';
import { listed, plural } from '../text/formats.ts';
import type { Analyst } from './depths.ts';
import type { AgentReport, DecisionAgent, Stance } from './report.ts';

/**
 * What each report counts for under RULES. Half for the market, since a call is graded against it;
 * half for the crowd, which is noisy; and half for the forecast, which repeats the chart's trend.
 */
const ANALYST_WEIGHTS: Record<Analyst, number> = {
  market: 0.5,
  technical: 1,
  fundamental: 1,
  news: 1,
  sentiment: 0.5,
  forecast: 0.5,
};

const WEIGHTS: Partial<Record<DecisionAgent, number>> = ANALYST_WEIGHTS;

function weightOf(report: AgentReport): number {
  return report.status === 'COMPLETED' ? (WEIGHTS[report.agent] ?? 0) : 0;
}

function force(report: AgentReport): number {
  return weightOf(report) * (report.confidence ?? 0);
}

/** The analysts who take the stance, the one who counts most first. */
export function backersOf(stance: Stance, reports: readonly AgentReport[]): AgentReport[] {
  return reports
    .filter((report) => report.stance === stance && weightOf(report) > 0)
    .toSorted((a, b) => force(b) - force(a));
}

/** From 0 to 1: the backers' weighted confidence, over the weight of all who reported. */
export function supportFor(stance: Stance, reports: readonly AgentReport[]): number {
  const total = sum(reports.map(weightOf));
  return total === 0 ? 0 : sum(backersOf(stance, reports).map(force)) / total;
}

/** `the technical and news reports` */
export function namesOf(reports: readonly AgentReport[]): string {
  const names = listed(reports.map((report) => report.agent));
  return `the ${names} ${plural(reports.length, 'report')}`;
}
