import type { ReactNode } from 'react';
import { useDecisionOrdersQuery, type OrderFieldsFragment } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';

interface Props {
  decisionId: string;
  children: (orders: OrderFieldsFragment[]) => ReactNode;
}

/** Most decisions have no order, and then this takes no room. */
export function DecisionOrders({ decisionId: id, children }: Props) {
  const query = useTradingRefresh(useDecisionOrdersQuery({ variables: { id } }));
  const [{ data, error }] = query;
  const orders = data?.node?.__typename === 'Decision' ? data.node.orders : [];
  if (orders.length === 0 && !error) return null;
  return (
    <Panel title="Orders on this decision">
      <Loaded query={query} what="its orders">
        {() => orders.length > 0 && children(orders)}
      </Loaded>
    </Panel>
  );
}
