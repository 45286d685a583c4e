import { SimpleGrid, Stack, Text } from '@mantine/core';
import { useRunTextSubscription, type RunDetailFragment } from '../../api/generated.ts';
import { formatDuration } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { isActive, nodeName } from '../../finance/vocabulary.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { findingsOf } from './findings.ts';
import classes from './graph.module.css';
import { Graph } from './graph.tsx';
import { isUnfinished, shareOf, stepKey } from './steps.ts';

function Usage({ run: { usage, engine, createdAt, finishedAt } }: { run: RunDetailFragment }) {
  const unknown = 'The endpoint reported no count';
  return (
    <>
      {finishedAt && `Took ${formatDuration(createdAt, finishedAt)} · `}
      {engine === 'RULES'
        ? 'Fixed rules, no model calls'
        : `${usage.modelCalls} model ${usage.modelCalls === 1 ? 'call' : 'calls'}`}
      {usage.modelCalls > 0 && (
        <>
          {' '}
          to {usage.models.join(', ')} · <Quantity value={usage.inputTokens} unknown={unknown} />{' '}
          tokens in, <Quantity value={usage.outputTokens} unknown={unknown} /> out
        </>
      )}
    </>
  );
}

export function ProgressPanel({ run, symbol }: { run: RunDetailFragment; symbol: string }) {
  const active = isActive(run.status);
  const [{ data: texts = {} }] = useRunTextSubscription<Record<string, string>>(
    { variables: { runId: run.id }, pause: !active },
    (sofar, { runText }) => ({
      ...sofar,
      [stepKey(runText)]: (sofar?.[stepKey(runText)] ?? '') + runText.text,
    }),
  );
  const { steps, failure } = shareOf(run, symbol);
  const writing = steps.filter((step) => step.status === 'RUNNING' && texts[stepKey(step)]);
  // An analysis shows each failure in its agent's slot.
  const failed =
    run.kind === 'EXPLAIN'
      ? steps.filter(({ status, message }) => status === 'FAILED' && message !== failure)
      : [];
  const done = steps.filter((step) => !isUnfinished(step)).length;
  const progress =
    run.status === 'QUEUED' ? 'Waiting for a worker' : `${done} of ${steps.length} steps done`;
  return (
    <Panel
      title="Steps"
      aside={
        <Text size="xs" c="dimmed">
          {active ? progress : <Usage run={run} />}
        </Text>
      }
    >
      <Stack gap="sm">
        <Graph steps={steps} findings={findingsOf(run, symbol)} />
        {writing.length > 0 && (
          <SimpleGrid cols={{ base: 1, sm: Math.min(writing.length, 2) }} spacing="xs">
            {writing.map((step) => (
              <div key={step.node} className={classes.writing}>
                <b>{nodeName(step.node)}</b>
                {texts[stepKey(step)]}
              </div>
            ))}
          </SimpleGrid>
        )}
        {failed.map(({ node, message }) => (
          <Notice key={node} kind="failure" title={`“${nodeName(node)}” failed`}>
            {message}
          </Notice>
        ))}
      </Stack>
    </Panel>
  );
}
