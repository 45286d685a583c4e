import { Text } from '@mantine/core';
import type { OrderFieldsFragment, OrderStatus } from '../../api/generated.ts';
import { Tag, type Look } from '../../ui/tag.tsx';

const STATUSES: Record<OrderStatus, Look & { title: string }> = {
  PENDING: { label: 'Sending', tone: 'accent', title: 'On its way to the broker' },
  UNKNOWN: {
    label: 'Unconfirmed',
    tone: 'amber',
    title: 'The broker did not answer. Candor is looking for the order, and counts it as open',
  },
  ACCEPTED: { label: 'Waiting', tone: 'accent', title: 'The broker has it. Nothing has filled' },
  PARTIALLY_FILLED: { label: 'Partly filled', tone: 'teal', title: 'The rest is still open' },
  FILLED: { label: 'Filled', tone: 'gain', title: 'All of it has filled' },
  CANCELLED: { label: 'Cancelled', tone: 'neutral', title: 'Withdrawn before all had filled' },
  EXPIRED: { label: 'Expired', tone: 'neutral', title: 'Its time ran out before all had filled' },
  REJECTED: { label: 'Rejected', tone: 'loss', title: 'The broker refused it, or never got it' },
};

/** The tag, over why the order is unconfirmed or ended unfilled. */
export function OrderStanding({ status, reason }: Pick<OrderFieldsFragment, 'status' | 'reason'>) {
  return (
    <>
      <Tag {...STATUSES[status]} />
      {reason && (
        <Text size="xs" c="dimmed" mt={2} maw={{ sm: '18rem' }}>
          {reason}
        </Text>
      )}
    </>
  );
}
