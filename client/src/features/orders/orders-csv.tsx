import { useClient } from 'urql';
import { allPages } from '../../api/all-pages.ts';
import {
  OrdersDocument,
  type OrderFieldsFragment,
  type OrdersQuery,
  type OrdersQueryVariables,
} from '../../api/generated.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { CsvButton } from '../../ui/csv-button.tsx';

const csvRowOf = (order: OrderFieldsFragment) => ({
  id: order.id,
  placedAt: order.placedAt,
  symbol: order.instrument.symbol,
  side: order.side,
  type: order.type,
  timeInForce: order.timeInForce,
  status: order.status,
  quantity: order.quantity,
  notionalUsd: order.notional?.amount ?? null,
  limitPrice: order.limitPrice?.amount ?? null,
  stopPrice: order.stopPrice?.amount ?? null,
  filledQuantity: order.filledQuantity,
  averagePrice: order.averagePrice?.amount ?? null,
  priceCurrency: (order.averagePrice ?? order.limitPrice ?? order.stopPrice)?.currency ?? null,
  filledValue: order.filledValue.amount,
  valueCurrency: order.filledValue.currency,
  reason: order.reason,
  decisionId: order.decision?.id ?? null,
});

export function OrdersCsv({ open, simulated }: { open: boolean; simulated: boolean }) {
  const client = useClient();
  const read = () =>
    allPages(
      (page) =>
        client.query<OrdersQuery, OrdersQueryVariables>(
          OrdersDocument,
          { ...page, open, simulated },
          UNCACHED,
        ),
      ({ orders }) => orders,
    );
  return (
    <CsvButton
      name={open ? 'open-orders' : 'past-orders'}
      rows={async () => (await read()).map(csvRowOf)}
    />
  );
}
