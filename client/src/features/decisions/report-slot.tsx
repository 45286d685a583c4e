import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ReplySource, ReportFragment, StepFragment, StepStatus } from '../../api/generated.ts';
import { Percent } from '../../finance/numbers.tsx';
import { Prose, ProsePoints } from '../../finance/prose.tsx';
import { nodeName, STANCES } from '../../finance/vocabulary.ts';
import { ExplainedTag } from '../../ui/explained-tag.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Tag } from '../../ui/tag.tsx';
import classes from './decisions.module.css';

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

/** One agent's place: its report, or why there is none. */
export function ReportSlot({
  step,
  reports,
  children,
  grounds,
}: {
  step: StepFragment;
  reports: ReportFragment[];
  children?: ReactNode;
  /** What it worked from, shown last. */
  grounds?: ReactNode;
}) {
  const report = reports.find(({ agent }) => agent === step.node);
  const spoke = report?.status === 'COMPLETED';
  const reuse = report?.replySource && REUSES[report.replySource];
  const name = nodeName(step.node);
  return (
    <article className={classes.slot} data-agent={step.node} aria-label={name}>
      <Group gap="xs">
        <Title order={3}>{name}</Title>
        {spoke && report.stance && !['bull', 'bear'].includes(step.node) && (
          <Tag {...STANCES[report.stance]} />
        )}
        {report?.status === 'NO_DATA' && <Tag label="No data" />}
        {(report?.status ?? step.status) === 'FAILED' && <Tag label="Failed" tone="loss" />}
        {reuse && <ExplainedTag label="Reused">{reuse}, so it cost nothing.</ExplainedTag>}
        {spoke && report.confidence !== null && (
          <Text size="xs" c="dimmed" ml="auto">
            Conviction <Percent value={report.confidence} decimals={0} />
          </Text>
        )}
      </Group>
      {children}
      <Text size="sm" c={spoke ? undefined : 'dimmed'}>
        {report ? (
          <Prose text={report.summary} figures={report.figures} field="summary" />
        ) : (
          (step.message ?? step.waitingFor ?? SILENCES[step.status])
        )}
      </Text>
      {spoke && report.points.length > 0 && (
        <Fold name={step.node} label={`Points (${report.points.length})`}>
          <ProsePoints points={report.points} figures={report.figures} field="points" />
        </Fold>
      )}
      {grounds}
    </article>
  );
}
