import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ReportFragment } from '../api/generated.ts';
import { Fold } from '../ui/fold.tsx';
import { Tag } from '../ui/tag.tsx';
import { Percent } from './numbers.tsx';
import { Prose, ProsePoints } from './prose.tsx';
import classes from './report-card.module.css';
import { nodeName, STANCES } from './vocabulary.ts';

type Report = Pick<
  ReportFragment,
  'status' | 'stance' | 'confidence' | 'summary' | 'points' | 'figures'
>;

interface Props {
  agent: string;
  report: Report | undefined;
  /** Why there is no report. */
  silence?: string;
  tags?: ReactNode;
  /** Shown above its summary. */
  children?: ReactNode;
  /** What it worked from, shown last. */
  grounds?: ReactNode;
}

export function ReportCard({ agent, report, silence, tags, children, grounds }: Props) {
  const spoke = report?.status === 'COMPLETED';
  return (
    <article className={classes.card} data-agent={agent} aria-label={nodeName(agent)}>
      <Group gap="xs">
        <Title order={3}>{nodeName(agent)}</Title>
        {spoke && report.stance && !['bull', 'bear'].includes(agent) && (
          <Tag {...STANCES[report.stance]} />
        )}
        {report?.status === 'NO_DATA' && <Tag label="No data" />}
        {report?.status === 'FAILED' && <Tag label="Failed" tone="loss" />}
        {tags}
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
          silence
        )}
      </Text>
      {spoke && report.points.length > 0 && (
        <Fold name={agent} label={`Points (${report.points.length})`}>
          <ProsePoints points={report.points} figures={report.figures} field="points" />
        </Fold>
      )}
      {grounds}
    </article>
  );
}
