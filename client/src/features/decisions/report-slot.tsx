import type { ReactNode } from 'react';
import type { ReplySource, ReportFragment, StepFragment, StepStatus } from '../../api/generated.ts';
import { ReportCard } from '../../finance/report-card.tsx';
import { ExplainedTag } from '../../ui/explained-tag.tsx';
import { Tag } from '../../ui/tag.tsx';

export interface Research {
  steps: StepFragment[];
  reports: ReportFragment[];
}

const SILENCES: Partial<Record<StepStatus, string>> = {
  PENDING: 'Waiting for its turn.',
  RUNNING: 'At work…',
  SKIPPED: 'The run ended before its turn.',
  STOPPED: 'The run ended while it was at work.',
};

const REUSES: Partial<Record<ReplySource, string>> = {
  CACHE: 'The same model had already answered this very prompt',
  EARLIER_RUN: 'The run that this one retries already had this answer',
};

interface Props {
  step: StepFragment;
  reports: ReportFragment[];
  children?: ReactNode;
  grounds?: ReactNode;
}

/** One agent's place in a run: its report, or why there is none. */
export function ReportSlot({ step, reports, ...parts }: Props) {
  const report = reports.find(({ agent }) => agent === step.node);
  const reuse = report?.replySource && REUSES[report.replySource];
  const tags = (
    <>
      {!report && step.status === 'FAILED' && <Tag label="Failed" tone="loss" />}
      {reuse && <ExplainedTag label="Reused">{reuse}, so it cost nothing.</ExplainedTag>}
    </>
  );
  const silence = step.message ?? step.waitingFor ?? SILENCES[step.status];
  return <ReportCard agent={step.node} report={report} silence={silence} tags={tags} {...parts} />;
}
