import { Group } from '@mantine/core';
import { useDestinationQuery, type Broker } from '../api/generated.ts';
import { useFeedRevision } from '../api/feed.tsx';
import { useRefresh } from '../api/refresh.ts';
import { Tag } from '../ui/tag.tsx';

const BROKERS: Record<Broker, string> = { BUILT_IN: 'Built-in broker', ALPACA: 'Alpaca paper' };

/** Which account an order goes to, and who keeps it. */
export function Destination({ simulated }: { simulated: boolean }) {
  const [{ data }] = useRefresh(
    useDestinationQuery({ variables: { simulated } }),
    useFeedRevision('ACCOUNT'),
  );
  const status = data?.accountStatus;
  return (
    <Group gap={4}>
      <Tag
        label={simulated ? 'Demo account' : 'Real symbols'}
        tone={simulated ? 'teal' : 'accent'}
        title="Demo symbols and real ones have separate accounts. Both hold paper money."
      />
      {status && <Tag label={BROKERS[status.broker]} />}
      {status?.halt.halted && <Tag label="Orders halted" tone="amber" />}
    </Group>
  );
}
