import { Text } from '@mantine/core';
import type { OrderFieldsFragment, OrderStatus } from '../../api/generated.ts';
import { Tag } from '../../ui/tag.tsx';
import { ORDER_STATUSES } from './order-words.ts';

export function OrderStatusTag({ status }: { status: OrderStatus }) {
  return <Tag {...ORDER_STATUSES[status]} />;
}

/** The tag, over why the order is unconfirmed or ended unfilled. */
export function OrderStanding({ status, reason }: Pick<OrderFieldsFragment, 'status' | 'reason'>) {
  return (
    <>
      <OrderStatusTag status={status} />
      {reason && (
        <Text size="xs" c="dimmed" mt={2} maw={{ sm: '18rem' }}>
          {reason}
        </Text>
      )}
    </>
  );
}
