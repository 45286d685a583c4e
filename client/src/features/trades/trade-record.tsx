import { Button, Text } from '@mantine/core';
import { IconNotebook } from '@tabler/icons-react';
import { useTradesQuery, type EmotionalTag, type TradeRowFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useSession } from '../../api/session.tsx';
import { formatDay } from '../../finance/dates.ts';
import { Money, Quantity } from '../../finance/numbers.tsx';
import { NoSymbolMatch, useSymbolFilter } from '../../finance/symbol-filter.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag, type Look } from '../../ui/tag.tsx';
import { BehaviorPanel } from './behavior-panel.tsx';
import { TradesCsv } from './trades-csv.tsx';

const PAGE_SIZE = 25;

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

export function TradeRecord() {
  const { profile, switchProfile } = useSession();
  const [symbol] = useSymbolFilter();
  const query = useRefresh(useTradesQuery({ variables: { ...usePage(PAGE_SIZE), symbol } }));
  const demoButton = profile === 'owner' && (
    <Button onClick={() => switchProfile('demo')}>Switch to the demo trader</Button>
  );
  return (
    <Loaded query={query} what="your record" height={320}>
      {({ viewer: { behavior }, trades }) =>
        behavior?.tradeCount ? (
          <>
            <BehaviorPanel behavior={behavior} />
            <Panel title="Trades" aside={<TradesCsv />}>
              {trades.totalCount === 0 ? (
                <NoSymbolMatch what="trades" />
              ) : (
                <DataTable
                  label="Trades"
                  columns={COLUMNS}
                  rows={trades.nodes}
                  rowId={({ id }) => id}
                />
              )}
            </Panel>
            <Pager size={PAGE_SIZE} page={trades} />
          </>
        ) : (
          <Panel title="Trades" untitled>
            <Empty icon={IconNotebook} title="You have no trades" action={demoButton}>
              The coach warns you from your own record. To see how, borrow the demo trader’s, which
              has panic, FOMO and revenge in it.
            </Empty>
          </Panel>
        )
      }
    </Loaded>
  );
}
