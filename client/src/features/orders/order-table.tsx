import { Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { OrderFieldsFragment } from '../../api/generated.ts';
import { AutopilotTag } from '../../finance/autopilot-tag.tsx';
import { formatInstant } from '../../finance/dates.ts';
import { Money, Shares } from '../../finance/numbers.tsx';
import { ORDER_SIDES, ORDER_TYPES, TIMES_IN_FORCE } from '../../finance/order-words.ts';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { CancelButton } from './cancel-button.tsx';
import { OrderStanding } from './order-status.tsx';

type Order = OrderFieldsFragment;

function Headline({ order }: { order: Order }) {
  const { symbol } = order.instrument;
  return (
    <>
      {ORDER_SIDES[order.side]}{' '}
      {order.quantity === null ? (
        <>
          <Money value={order.notional} /> of
        </>
      ) : (
        <Shares value={order.quantity} />
      )}{' '}
      <SymbolLink symbol={symbol} /> <AutopilotTag session={order.autopilotSession} />
      <Text size="xs" c="dimmed">
        {formatInstant(order.placedAt)}
        {order.decision && (
          <>
            {' · '}
            <Link
              to="/runs/$id"
              params={{ id: order.decision.run.id }}
              search={{ symbol }}
              aria-label={`Decision on ${symbol}`}
            >
              Decision
            </Link>
          </>
        )}
      </Text>
    </>
  );
}

function Terms({ order }: { order: Order }) {
  const level = order.limitPrice ?? order.stopPrice;
  return (
    <>
      {order.protects ? 'Protective stop' : ORDER_TYPES[order.type]}{' '}
      {level && <Money value={level} />}
      <Text size="xs" c="dimmed">
        {TIMES_IN_FORCE[order.timeInForce]}
        {order.protectiveStopPrice && (
          <>
            , then a stop at <Money value={order.protectiveStopPrice} />
          </>
        )}
      </Text>
    </>
  );
}

function Filled({ order: { filledQuantity, averagePrice } }: { order: Order }) {
  return (
    <>
      <Shares value={filledQuantity} />
      {averagePrice && (
        <Text size="xs" c="dimmed">
          at <Money value={averagePrice} />
        </Text>
      )}
    </>
  );
}

function Value({ order }: { order: Order }) {
  if (!order.open)
    return <Money value={order.averagePrice && order.filledValue} unknown="Nothing filled" />;
  return (
    <>
      <Money value={order.value} />
      <Text size="xs" c="dimmed">
        estimated
      </Text>
    </>
  );
}

const COLUMNS: Column<Order>[] = [
  { header: 'Order', meta: { wide: true }, cell: ({ row }) => <Headline order={row.original} /> },
  {
    header: 'Status',
    meta: { wide: true },
    cell: ({ row }) => <OrderStanding {...row.original} />,
  },
  { header: 'Terms', cell: ({ row }) => <Terms order={row.original} /> },
  { header: 'Filled', meta: { numeric: true }, cell: ({ row }) => <Filled order={row.original} /> },
  { header: 'Value', meta: { numeric: true }, cell: ({ row }) => <Value order={row.original} /> },
];

const WITH_CANCEL: Column<Order>[] = [
  ...COLUMNS,
  {
    header: 'Action',
    meta: { numeric: true, wide: true, width: '8rem' },
    cell: ({ row }) => <CancelButton order={row.original} />,
  },
];

/** Any orders, each open one with its Cancel button. */
export function OrderTable({ label, orders }: { label: string; orders: Order[] }) {
  const columns = orders.some(({ open }) => open) ? WITH_CANCEL : COLUMNS;
  return <DataTable label={label} columns={columns} rows={orders} rowId={({ id }) => id} />;
}
