import { Stack, Title } from '@mantine/core';
import type { ImportPreviewFragment } from '../../api/generated.ts';
import { formatDay, formatInstant } from '../../finance/dates.ts';
import { Money, Quantity } from '../../finance/numbers.tsx';
import { ACTIONS } from '../../finance/vocabulary.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Tag } from '../../ui/tag.tsx';

type FileTrade = ImportPreviewFragment['firstTrades'][number];

const COLUMNS: Column<FileTrade>[] = [
  {
    header: 'When',
    meta: { wide: true },
    cell: ({ row: { original } }) =>
      original.executedAt ? formatInstant(original.executedAt) : formatDay(original.tradeDate),
  },
  { header: 'Line', cell: ({ row }) => row.original.line },
  { header: 'Symbol', cell: ({ row }) => row.original.symbol ?? row.original.isin },
  {
    header: 'Side',
    cell: ({ row: { original } }) => (
      <Tag {...ACTIONS[original.side]} {...(original.short && { label: 'Short' })} />
    ),
  },
  {
    header: 'Shares',
    meta: { numeric: true },
    cell: ({ row }) => <Quantity value={row.original.quantity} />,
  },
  {
    header: 'Price',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.price} />,
  },
  {
    header: 'Fee',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.fee} unknown="No fee" />,
  },
];

export function FirstTrades({ trades }: { trades: FileTrade[] }) {
  return (
    trades.length > 0 && (
      <Stack gap="xs">
        <Title order={3}>Its first trades</Title>
        <DataTable label="The first trades" columns={COLUMNS} rows={trades} />
      </Stack>
    )
  );
}
