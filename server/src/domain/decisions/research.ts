import { sum } from 'simple-statistics';
import type { Fact } from '../facts/fact.ts';
import { factsAbout } from '../facts/fact-reading.ts';
import { listed, plural } from '../text/formats.ts';
import { ANALYST_SPECS, ANALYSTS, specOf } from './analysts/analyst-table.ts';
import type { AgentReport, Stance } from './report.ts';

function weightOf(report: AgentReport): number {
  return report.status === 'COMPLETED' ? (specOf(report.agent)?.weight ?? 0) : 0;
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
