import type { AgentReport } from '../../domain/decisions/report.ts';

/** Why no analyst of the symbol's own reported. The reasons are given once each, failures first. */
export function noResearchReason(symbol: string, reports: readonly AgentReport[]): string {
  const own = reports.filter(({ agent }) => agent !== 'market');
  const failed = own.filter(({ status }) => status === 'FAILED');
  const reasons = new Set((failed.length > 0 ? failed : own).map(({ summary }) => summary));
  return `No analyst could report on ${symbol}. ${[...reasons].join(' ')}`;
}
