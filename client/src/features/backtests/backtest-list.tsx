import { Group, Text } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { useDesk } from '../../api/desk.ts';
import { useFeedRevision } from '../../api/feed.tsx';
import { useBacktestsQuery, type BacktestRowFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Quantity, quantityText } from '../../finance/numbers.tsx';
import { RUN_STATUSES } from '../../finance/vocabulary.ts';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { EngineTags } from './backtest-tags.tsx';
import { periodOf, STEPS, titleOf } from './words.ts';

const PAGE_SIZE = 10;

function Started({ createdAt }: BacktestRowFragment) {
  return (
    <Text size="xs" c="dimmed">
      {formatInstant(createdAt)}
      {useDesk().practice && ', real time'}
    </Text>
  );
}

const COLUMNS: Column<BacktestRowFragment>[] = [
  {
    header: 'Symbols',
    meta: { wide: true },
    cell: ({ row: { original: backtest } }) => (
      <Group gap="xs">
        <Link to="/backtests/$id" params={{ id: backtest.id }}>
          <b>{titleOf(backtest)}</b>
        </Link>
        <EngineTags backtest={backtest} />
      </Group>
    ),
  },
  {
    header: 'Period',
    meta: { wide: true },
    cell: ({ row }) => `${STEPS[row.original.step]}, ${periodOf(row.original)}`,
  },
  { header: 'Status', cell: ({ row }) => <Tag {...RUN_STATUSES[row.original.status]} /> },
  {
    header: 'Decisions',
    meta: { numeric: true },
    cell: ({
      row: {
        original: { doneCount, plannedCount },
      },
    }) => (
      <Quantity
        value={doneCount}
        suffix={doneCount < plannedCount ? ` of ${quantityText(plannedCount)}` : ''}
      />
    ),
  },
  {
    header: 'Started',
    meta: { numeric: true },
    cell: ({ row }) => <Started {...row.original} />,
  },
];

export function BacktestList() {
  const query = useRefresh(
    useBacktestsQuery({ variables: usePage(PAGE_SIZE) }),
    useFeedRevision('BACKTEST'),
  );
  return (
    <Panel
      title="Your backtests"
      hint="The more you try, the likelier it is that the best one is luck."
    >
      <Loaded query={query} what="your backtests">
        {({ backtests }) =>
          backtests.totalCount === 0 ? (
            <Empty icon={IconFlask} title="No backtests yet">
              Start one above to see whether the desk would have beaten simply holding the same
              symbols.
            </Empty>
          ) : (
            <>
              <DataTable
                label="Backtests"
                columns={COLUMNS}
                rows={backtests.nodes}
                rowId={({ id }) => id}
              />
              <Pager size={PAGE_SIZE} page={backtests} keepScroll />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
