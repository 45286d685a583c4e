import { Group } from '@mantine/core';
import { useDestinationQuery } from '../api/generated.ts';
import { useFeedRevision } from '../api/feed.tsx';
import { useRefresh } from '../api/refresh.ts';
import { Tag } from '../ui/tag.tsx';
import { accountLabel, BROKERS } from './order-words.ts';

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
        label={accountLabel(simulated)}
        tone={simulated ? 'teal' : 'accent'}
        title="Demo symbols and real ones have separate accounts. Both hold paper money."
      />
      {status && <Tag label={BROKERS[status.broker].label} />}
      {status?.halt.halted && <Tag label="Orders halted" tone="amber" />}
    </Group>
  );
}
