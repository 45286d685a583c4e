import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { usePlacedOrderQuery, type OrderFieldsFragment } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { Money, Shares } from '../../finance/numbers.tsx';
import { OrderText } from '../../finance/order-text.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import classes from './ticket.module.css';

interface Props {
  id: string;
  /** Its status and its Cancel button. */
  standingOf: (order: OrderFieldsFragment) => ReactNode;
}

export function PlacedOrder({ id, standingOf }: Props) {
  const query = useTradingRefresh(usePlacedOrderQuery({ variables: { id } }));
  return (
    <section aria-label="Your last order" className={classes.box}>
      <Loaded query={query} what="the order" height={48}>
        {({ node: order }) =>
          order?.__typename === 'Order' && (
            <Stack gap={6}>
              <Text size="sm" fw={620}>
                <OrderText
                  {...order}
                  symbol={order.instrument.symbol}
                  notional={order.notional?.amount}
                  limitPrice={order.limitPrice?.amount}
                  stopPrice={order.stopPrice?.amount}
                />
              </Text>
              <Group justify="space-between" gap={4}>
                {standingOf(order)}
              </Group>
              {order.averagePrice && (
                <Text size="xs" c="dimmed">
                  <Shares value={order.filledQuantity} /> at <Money value={order.averagePrice} />,
                  for <Money value={order.filledValue} />
                </Text>
              )}
            </Stack>
          )
        }
      </Loaded>
    </section>
  );
}
