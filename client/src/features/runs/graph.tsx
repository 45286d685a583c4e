import { Box, Text } from '@mantine/core';
import {
  IconCircleCheckFilled,
  IconCircleDashed,
  IconCircleMinus,
  IconCircleXFilled,
  IconHourglass,
  IconLoader2,
  IconPlayerStop,
  type Icon,
} from '@tabler/icons-react';
import { Fragment } from 'react';
import type { StepFragment, StepStatus } from '../../api/generated.ts';
import { formatDuration } from '../../finance/dates.ts';
import { nodeName } from '../../finance/vocabulary.ts';
import type { Look } from '../../ui/tag.tsx';
import { colorOf } from '../../ui/theme.ts';
import classes from './graph.module.css';
import { waitOf } from './steps.ts';

const STATUSES: Record<StepStatus, { label: string; icon: Icon }> = {
  PENDING: { label: 'Not started', icon: IconCircleDashed },
  RUNNING: { label: 'Working', icon: IconLoader2 },
  COMPLETED: { label: 'Done', icon: IconCircleCheckFilled },
  FAILED: { label: 'Failed', icon: IconCircleXFilled },
  SKIPPED: { label: 'Skipped', icon: IconCircleMinus },
  STOPPED: { label: 'Stopped', icon: IconPlayerStop },
};

function GraphNode({ step, finding }: { step: StepFragment; finding: Look | undefined }) {
  const { node, status, startedAt, finishedAt } = step;
  const wait = waitOf(step);
  // A node has room for the first clause. The panel below gives the whole sentence.
  const { label, icon: StatusIcon } = wait
    ? { label: wait.replace(/[:.].*/, ''), icon: IconHourglass }
    : STATUSES[status];
  const took =
    startedAt && finishedAt ? `Took ${formatDuration(startedAt, finishedAt)}` : undefined;
  const shown = status === 'COMPLETED' ? finding : undefined;
  return (
    <li
      className={classes.node}
      data-node={node}
      data-status={status}
      data-waiting={wait ? true : undefined}
      title={wait ?? took}
    >
      <StatusIcon size={16} aria-hidden />
      <div>
        <b>{nodeName(node)}</b>
        <Text component="small" lh="inherit" c={colorOf(shown?.tone ?? 'neutral')}>
          {shown?.label ?? label}
        </Text>
      </div>
    </li>
  );
}

/** In rows, from the middle of the stage. */
const heightOf = (index: number, { length }: StepFragment[]) => index - (length - 1) / 2;

/** Each node of a stage feeds each of the next, so the edges meet in the middle and fan out again. */
function Edges({ from, to }: { from: StepFragment[]; to: StepFragment[] }) {
  const rows = Math.max(from.length, to.length);

  return (
    <Box
      component="svg"
      className={classes.edges}
      __vars={{ '--rows': String(rows) }}
      viewBox={`0 ${-rows / 2} 4 ${rows}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {from.map(({ node, status }, index) => {
        const y = heightOf(index, from);
        return (
          <path
            key={node}
            d={`M0 ${y}C1.2 ${y} 0.8 0 2 0`}
            data-status={status === 'COMPLETED' ? status : undefined}
          />
        );
      })}
      {to.map(({ node, status }, index) => {
        const y = heightOf(index, to);
        return <path key={node} d={`M2 0C3.2 0 2.8 ${y} 4 ${y}`} data-status={status} />;
      })}
    </Box>
  );
}

/** `findings` gives, by node, what a finished one found, in a word or two. */
export function Graph({
  steps,
  findings,
}: {
  steps: StepFragment[];
  findings: Record<string, Look | undefined>;
}) {
  const stages = [...new Set(steps.map(({ stage }) => stage))].map((stage) =>
    steps.filter((step) => step.stage === stage),
  );
  return (
    <div className={classes.graph}>
      {stages.map((stage, index) => (
        <Fragment key={stage[0]?.stage}>
          {index > 0 && <Edges from={stages[index - 1] ?? []} to={stage} />}
          <ul className={classes.stage} aria-label={`Stage ${index + 1}`}>
            {stage.map((step) => (
              <GraphNode key={step.node} step={step} finding={findings[step.node]} />
            ))}
          </ul>
        </Fragment>
      ))}
    </div>
  );
}
