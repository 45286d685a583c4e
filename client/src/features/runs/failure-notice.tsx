import { Button, Group, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { Needs } from '../../api/access.tsx';
import { useRunRetryMutation, type RunDetailFragment } from '../../api/generated.ts';
import { useStartRun } from '../../finance/use-start-run.ts';
import { nodeName } from '../../finance/vocabulary.ts';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { shareOf } from './steps.ts';

function Retry({ run }: { run: RunDetailFragment }) {
  const [, retry] = useRunRetryMutation();
  const { start, starting, problem } = useStartRun();
  if (run.retry) {
    return (
      <LinkButton size="xs" to="/runs/$id" params={{ id: run.retry.id }}>
        Open its retry
      </LinkButton>
    );
  }
  return (
    <Needs scope="RESEARCH">
      <Group gap="xs">
        <Button
          size="xs"
          leftSection={<IconRefresh size={14} aria-hidden />}
          loading={starting}
          onClick={() => void start(() => retry({ id: run.id }))}
        >
          Retry failed steps
        </Button>
        <Text size="sm">
          {problem
            ? `The retry did not start. ${problem.message}`
            : 'Only they, and what depends on them, run again.'}
        </Text>
      </Group>
    </Needs>
  );
}

function unfinishedText({ steps, symbols }: RunDetailFragment): string {
  const failed = steps
    .filter(({ status }) => status === 'FAILED')
    .map(
      ({ node, symbol }) => nodeName(node) + (symbol && symbols.length > 1 ? ` (${symbol})` : ''),
    );
  return failed.length > 0 ? `Failed: ${failed.join(', ')}.` : 'The run ended before they did.';
}

/** Why a symbol has no result, or which steps the run went without, with the way to retry them. */
export function FailureNotice({ run, symbol }: { run: RunDetailFragment; symbol: string }) {
  const { failure } = shareOf(run, symbol);
  const retry = run.retryable && <Retry run={run} />;
  if (failure !== null) {
    const title =
      run.kind === 'ANALYZE' ? `Failed: there is no decision on ${symbol}` : 'The run failed';
    return (
      <Notice kind="failure" title={title} action={retry}>
        {failure}
      </Notice>
    );
  }
  if (run.status === 'CANCELLED') {
    return (
      <Notice
        title={run.purpose === 'REQUEST' ? 'You cancelled this run' : 'This run was cancelled'}
        action={retry}
      >
        The steps that had finished keep their results.
      </Notice>
    );
  }
  return (
    retry && (
      <Notice kind="warning" title="Some steps did not finish" action={retry}>
        {unfinishedText(run)}
      </Notice>
    )
  );
}
