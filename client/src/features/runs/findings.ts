import type { ReportFragment, RunDetailFragment } from '../../api/generated.ts';
import { lookOfCall } from '../../finance/call.ts';
import { ACTIONS, CAUSES, counted, STANCES } from '../../finance/vocabulary.ts';
import type { Look } from '../../ui/tag.tsx';
import { shareOf } from './steps.ts';

const plain = (label: string): Look => ({ label, tone: 'neutral' });

function findingOf({ agent, status, stance }: ReportFragment): Look | undefined {
  if (status === 'NO_DATA') return plain('No data');
  if (agent === 'bull' || agent === 'bear') return plain('Made its case');
  return stance ? STANCES[stance] : undefined;
}

/** What each node found for one symbol, short enough to stand in the graph. */
export function findingsOf(
  run: RunDetailFragment,
  symbol: string,
): Record<string, Look | undefined> {
  const { reports, facts, decision } = shareOf(run, symbol);
  const { move, coaching, drafts } = run;
  const overridden = decision && decision.finalAction !== decision.managerAction;
  return {
    ...Object.fromEntries(reports.map((report) => [report.agent, findingOf(report)])),
    market_data: plain(counted(facts.length, 'fact')),
    manager: decision && ACTIONS[decision.managerAction],
    risk_gate: overridden
      ? { label: 'Overrode it', tone: 'amber' }
      : decision && lookOfCall(decision),
    anomaly_detection: move ? plain(move.statistics.isAnomaly ? 'Unusual' : 'Ordinary') : undefined,
    news_correlation: move?.cause ? CAUSES[move.cause] : undefined,
    behavioral_coaching: coaching?.warning ? { label: 'A warning', tone: 'orange' } : undefined,
    content_generator: plain(counted(drafts.length, 'draft')),
  };
}
