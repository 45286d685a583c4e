import { Divider, Group, Stack, Text, Title } from '@mantine/core';
import type { AccountStateFragment } from '../../api/generated.ts';
import { Money } from '../../finance/numbers.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Panel } from '../../ui/panel.tsx';
import { HaltSwitch } from './halt-switch.tsx';
import { Reconciliation } from './reconciliation.tsx';
import { gainOf, shareOf } from './results.ts';

function DailyBuys({ buysToday, maxDailyBuys, maxOrder }: AccountStateFragment) {
  const used = Math.min(shareOf(buysToday, maxDailyBuys) ?? 1, 1);
  return (
    <Stack gap={6}>
      <Group justify="space-between" gap={4}>
        <Title order={3}>Today’s buys</Title>
        <Money value={buysToday} />
      </Group>
      <Meter value={used} tone={used === 1 ? 'orange' : 'accent'} />
      <Text size="xs" c="dimmed">
        {used === 1 ? 'Nothing' : <Money value={gainOf(buysToday, maxDailyBuys)} />} is left of{' '}
        <Money value={maxDailyBuys} />, counting open buys. One buy is at most{' '}
        <Money value={maxOrder} />.
      </Text>
    </Stack>
  );
}

export function Safeguards({ status }: { status: AccountStateFragment }) {
  return (
    <Panel title="Safeguards">
      <Stack gap="md">
        <DailyBuys {...status} />
        <Divider />
        <HaltSwitch {...status.halt} />
        <Divider />
        <Reconciliation status={status} />
      </Stack>
    </Panel>
  );
}
