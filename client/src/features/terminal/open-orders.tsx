import { Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOrdersQuery, type OrderFieldsFragment } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';

/** The API's largest page. */
const SHOWN = 100;

interface Props {
  symbol: string;
  simulated: boolean;
  children: (orders: OrderFieldsFragment[]) => ReactNode;
}

export function OpenOrders({ symbol, simulated, children }: Props) {
  const query = useTradingRefresh(
    useOrdersQuery({ variables: { first: SHOWN, open: true, symbol, simulated } }),
  );
  const all = (
    <Link to="/portfolio" search={{ account: simulated ? 'demo' : 'real' }}>
      Portfolio
    </Link>
  );
  return (
    <Panel title="Open orders" aside={all}>
      <Loaded query={query} what="the open orders" height={24}>
        {({ orders }) =>
          orders.totalCount > 0 ? (
            children(orders.nodes)
          ) : (
            <Text size="sm" c="dimmed">
              No order for {symbol} is waiting.
            </Text>
          )
        }
      </Loaded>
    </Panel>
  );
}
