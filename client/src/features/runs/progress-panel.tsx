import { SimpleGrid, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useRunTextSubscription, type RunDetailFragment } from '../../api/generated.ts';
import { Cost } from '../../finance/cost.tsx';
import { formatDuration } from '../../finance/dates.ts';
import { counted, isActive, nodeName } from '../../finance/vocabulary.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { findingsOf } from './findings.ts';
import classes from './graph.module.css';
import { Graph } from './graph.tsx';
import { isUnfinished, shareOf, stepKey, waitOf } from './steps.ts';

function Effort({ run: { usage, engine, createdAt, finishedAt } }: { run: RunDetailFragment }) {
  return (
    <>
      {finishedAt && `Took ${formatDuration(createdAt, finishedAt)} · `}
      {engine === 'RULES' ? (
        'Fixed rules, no model calls'
      ) : (
        <>
          {counted(usage.modelCalls, 'model call')}
          {usage.reusedReplies > 0 && ` · ${usage.reusedReplies} reused`} · <Cost usage={usage} />
        </>
      )}
    </>
  );
}

/** Any symbol's waits hold up the run, so all are told, once for each reason. */
function Waits({ run: { status, steps, incognito } }: { run: RunDetailFragment }) {
  // An incognito run passes by the queue.
  if (status === 'QUEUED' && !incognito) {
    return (
      <Notice title="Waiting for a worker">
        The run is stored, and starts as soon as one is free. You can leave this page.
      </Notice>
    );
  }
  return [...new Set(steps.flatMap((step) => waitOf(step) ?? []))].map((wait) => {
    const held = steps.filter((step) => waitOf(step) === wait).map(({ node }) => nodeName(node));
    return (
      <Notice key={wait} title={wait}>
        This holds up: {[...new Set(held)].join(', ')}. The run goes on by itself.
      </Notice>
    );
  });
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
  // Text is never stored, so what these had written when the page opened is missing.
  const [begunBefore] = useState(
    () => new Set(run.steps.filter((step) => step.status === 'RUNNING').map(stepKey)),
  );
  const { steps, failure } = shareOf(run, symbol);
  const writing = steps.filter((step) => step.status === 'RUNNING' && texts[stepKey(step)]);
  // An analysis shows each failure in its agent's slot.
  const failed =
    run.kind === 'EXPLAIN'
      ? steps.filter(({ status, message }) => status === 'FAILED' && message !== failure)
      : [];
  const done = steps.filter((step) => !isUnfinished(step)).length;
  return (
    <Panel
      title="Steps"
      aside={
        <Text size="xs" c="dimmed">
          {active ? `${done} of ${steps.length} steps done` : <Effort run={run} />}
        </Text>
      }
    >
      <Stack gap="sm">
        <Graph steps={steps} findings={findingsOf(run, symbol)} />
        <Waits run={run} />
        {writing.length > 0 && (
          <SimpleGrid cols={{ base: 1, sm: Math.min(writing.length, 2) }} spacing="xs">
            {writing.map((step) => (
              <div key={step.node} className={classes.writing}>
                <b>{nodeName(step.node)}</b>
                {begunBefore.has(stepKey(step)) && '… '}
                {texts[stepKey(step)]}
              </div>
            ))}
          </SimpleGrid>
        )}
        {steps.map(
          ({ node, note }) =>
            note && (
              <Notice key={node} title={`“${nodeName(node)}” was passed over`}>
                {note}
              </Notice>
            ),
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
