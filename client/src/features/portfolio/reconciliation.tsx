import { Group, Stack, Text, Title } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import { useDesk } from '../../api/desk.ts';
import { errorText } from '../../api/error-text.ts';
import { useAccountReconcileMutation, type AccountStateFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';

function lookOf({ problem, drift }: Pick<AccountStateFragment, 'problem' | 'drift'>): Look {
  if (problem !== null) return { label: 'Unreachable', tone: 'loss' };
  return drift.length > 0
    ? { label: 'Out of sync', tone: 'orange' }
    : { label: 'In sync', tone: 'neutral' };
}

export function Reconciliation({ status }: { status: AccountStateFragment }) {
  const { practice } = useDesk();
  const [{ fetching }, accountReconcile] = useAccountReconcileMutation();
  const [failure, setFailure] = useState<string | null>(null);
  const { simulated, reconciledAt, broker, problem } = status;
  const never = broker === 'BUILT_IN' ? 'None has been needed yet.' : 'None has completed yet.';

  async function reconcile() {
    setFailure(null);
    const { data, error } = await accountReconcile({ simulated });
    const result = data?.result;
    if (result?.__typename === 'AccountStatus')
      return announce(`Reconciled. ${lookOf(result).label}`);
    const message = result?.message ?? errorText(error);
    announce(`Not reconciled. ${message}`);
    // An unreachable broker's reason has a banner, which goes when the broker is back.
    if (result?.__typename !== 'UnavailableError') setFailure(message);
  }

  return (
    <Stack gap={6} align="flex-start">
      <Group justify="space-between" w="100%">
        <Title order={3}>Reconciliation</Title>
        <Tag {...lookOf(status)} />
      </Group>
      <Text size="xs" c="dimmed">
        Checks Candor’s orders against the broker’s.{' '}
        {reconciledAt
          ? `Last completed ${formatInstant(reconciledAt)}${practice ? ', in real time' : ''}.`
          : never}
        {problem !== null && ' The latest attempt failed.'}
      </Text>
      <Needs scope="TRADE">
        <BusyButton
          busy={fetching}
          leftSection={<IconRefresh size={14} aria-hidden />}
          onClick={() => void reconcile()}
        >
          Reconcile now
        </BusyButton>
      </Needs>
      <Problem>{failure}</Problem>
    </Stack>
  );
}
