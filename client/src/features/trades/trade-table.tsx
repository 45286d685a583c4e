import { Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { EmotionalTag, TradeRowFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Money, Quantity } from '../../finance/numbers.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';

const HABITS: Record<EmotionalTag, Look & { title: string }> = {
  DISCIPLINED: { label: 'Disciplined', tone: 'teal', title: 'Shows none of the costly habits' },
  FOMO_BUY: { label: 'FOMO buy', tone: 'violet', title: 'Bought after a sharp rise' },
  PANIC_SELL: { label: 'Panic sell', tone: 'loss', title: 'Sold into a sharp fall' },
  REVENGE_TRADE: {
    label: 'Revenge trade',
    tone: 'orange',
    title: 'Made soon after a loss, to win it back',
  },
};

const COLUMNS: Column<TradeRowFragment>[] = [
  {
    header: 'Trade',
    meta: { wide: true },
    cell: ({ row: { original: trade } }) => (
      <>
        {trade.side === 'BUY' ? 'Bought' : 'Sold'} <b>{trade.symbol ?? 'an unnamed symbol'}</b>
        <Text size="xs" c="dimmed">
          {[formatDay(trade.tradeDate), trade.newsContext].filter(Boolean).join(' · ')}
          {trade.decision && (
            <>
              {' · '}
              <Link
                to="/runs/$id"
                params={{ id: trade.decision.run.id }}
                search={{ symbol: trade.symbol ?? undefined }}
                aria-label={`Decision on ${trade.symbol}`}
              >
                Decision
              </Link>
            </>
          )}
        </Text>
      </>
    ),
  },
  {
    header: 'Habit',
    meta: { wide: true },
    cell: ({
      row: {
        original: { emotionalTag },
      },
    }) => emotionalTag && <Tag {...HABITS[emotionalTag]} />,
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
    header: 'Result',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.pnl} signed unknown="It closes no shares" />,
  },
];

export function TradeTable({ trades }: { trades: TradeRowFragment[] }) {
  return <DataTable label="Trades" columns={COLUMNS} rows={trades} rowId={({ id }) => id} />;
}
