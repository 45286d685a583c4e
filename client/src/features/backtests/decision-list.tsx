import { Group, Text } from '@mantine/core';
import { IconFilterOff } from '@tabler/icons-react';
import { Link, useSearch } from '@tanstack/react-router';
import {
  useBacktestDecisionsQuery,
  type BacktestCallFragment,
  type BacktestStateFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatDay } from '../../finance/dates.ts';
import { Change, Money, Percent, Quantity } from '../../finance/numbers.tsx';
import { SymbolFilter } from '../../finance/symbol-filter.tsx';
import { ACTIONS } from '../../finance/vocabulary.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { choicesOf, FilterControl } from '../../ui/filter-control.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { DecisionCall, whyNoAlpha } from './decision-call.tsx';

const PAGE_SIZE = 15;
const CALLS = choicesOf({ ...ACTIONS, FAILED: 'Failed' });

function Trade({ decision }: { decision: BacktestCallFragment }) {
  const { fill, unfilled, failure, finalAction } = decision;
  if (!fill)
    return (
      <Text size="xs" c="dimmed">
        {failure ?? unfilled ?? 'No trade'}
      </Text>
    );
  return (
    <>
      {finalAction === 'SELL' ? 'Sold' : 'Bought'} <Quantity value={fill.quantity} decimals={2} />{' '}
      at <Money value={fill.price} />
    </>
  );
}

const COLUMNS: Column<BacktestCallFragment>[] = [
  {
    header: 'Decision',
    meta: { wide: true },
    cell: ({
      row: {
        original: { id, symbol, date },
      },
    }) => (
      <Link to="/backtests/decisions/$id" params={{ id }}>
        <b>{symbol}</b> · {formatDay(date)}
      </Link>
    ),
  },
  { header: 'Call', cell: ({ row }) => <DecisionCall decision={row.original} /> },
  {
    header: 'Confidence',
    meta: { numeric: true },
    cell: ({ row }) => <Percent value={row.original.confidence} decimals={0} unknown="It failed" />,
  },
  {
    header: 'Close',
    meta: { numeric: true },
    cell: ({ row }) => <Money value={row.original.price} unknown="It failed" />,
  },
  {
    header: 'Alpha',
    meta: { numeric: true },
    cell: ({ row }) => (
      <Change value={row.original.grade?.alpha} unknown={whyNoAlpha(row.original)} />
    ),
  },
  {
    header: 'Trade',
    meta: { wide: true, width: '30%' },
    cell: ({ row }) => <Trade decision={row.original} />,
  },
];

export function DecisionList({ backtest: { id, doneCount } }: { backtest: BacktestStateFragment }) {
  const { symbol, call } = useSearch({ from: '/backtests/$id' });
  const setSearch = useSetSearch();
  const filter = call === 'FAILED' ? { failed: true } : { action: call };
  const variables = { id, symbol, ...filter, ...usePage(PAGE_SIZE) };
  const query = useRefresh(useBacktestDecisionsQuery({ variables }), doneCount);
  const filters = (
    <Group gap="xs">
      <FilterControl
        label="Call"
        choices={CALLS}
        value={call}
        onChange={(chosen) => void setSearch({ call: chosen, after: undefined })}
      />
      <SymbolFilter />
    </Group>
  );
  return (
    <Panel
      title="Decisions"
      hint="Oldest first. Alpha is the symbol’s lead on the benchmark over the next 21 trading days."
      aside={filters}
    >
      <Loaded query={query} what="the decisions">
        {({ backtest }) =>
          backtest && backtest.decisions.totalCount > 0 ? (
            <>
              <DataTable
                label="Decisions"
                columns={COLUMNS}
                rows={backtest.decisions.nodes}
                rowId={(row) => row.id}
              />
              <Pager size={PAGE_SIZE} page={backtest.decisions} newestFirst={false} keepScroll />
            </>
          ) : (
            <Empty icon={IconFilterOff} title="No decision matches">
              Choose another call, or clear the symbol.
            </Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}
