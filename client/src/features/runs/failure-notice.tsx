import { Button, Group, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { errorText } from '../../api/error-text.ts';
import { useRunRetryMutation, type RunDetailFragment } from '../../api/generated.ts';
import { nodeName } from '../../finance/vocabulary.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { shareOf } from './steps.ts';

function Retry({ run }: { run: RunDetailFragment }) {
  const navigate = useNavigate();
  const [{ fetching }, runRetry] = useRunRetryMutation();
  const [refusal, setRefusal] = useState<string | null>(null);
  useAnnouncement(refusal);

  async function retry() {
    const { data, error } = await runRetry({ id: run.id });
    const result = data?.result;
    if (result?.__typename === 'Run')
      await navigate({ to: '/runs/$id', params: { id: result.id } });
    else setRefusal(`The retry did not start. ${result?.message ?? errorText(error)}`);
  }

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
          loading={fetching}
          onClick={() => void retry()}
        >
          Retry failed steps
        </Button>
        <Text size="sm">{refusal ?? 'Only they, and what depends on them, run again.'}</Text>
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
