import { Button, Text } from '@mantine/core';
import { IconFilterOff } from '@tabler/icons-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useMay } from '../../api/access.tsx';
import { useFeedRevision } from '../../api/feed.tsx';
import { useRunsQuery, type RunRowFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { RunActions } from './run-actions.tsx';
import { RUN_COLUMNS } from './run-columns.tsx';
import { NoRuns } from './run-table.tsx';
import { ORDERS, useHistoryView } from './use-history-view.ts';

const PAGE_SIZE = 20;

function NoMatch({ onClear }: { onClear: () => void }) {
  const action = (
    <Button variant="default" onClick={onClear}>
      Clear the filters
    </Button>
  );
  return (
    <Empty icon={IconFilterOff} title="No run matches" action={action}>
      A run must match the search and every filter.
    </Empty>
  );
}

const columnsWith = (onDelete: (run: RunRowFragment) => void): Column<RunRowFragment>[] => [
  ...RUN_COLUMNS,
  {
    header: 'Actions',
    meta: { numeric: true, width: '4rem' },
    cell: ({ row }) => <RunActions run={row.original} onDelete={onDelete} />,
  },
];

export function RunHistory() {
  const { view, filtered, change, clear } = useHistoryView();
  const [doomed, setDoomed] = useState<RunRowFragment | null>(null);
  const [deletions, setDeletions] = useState(0);
  const mayAct = useMay('RESEARCH');
  const columns = useMemo(() => (mayAct ? columnsWith(setDoomed) : RUN_COLUMNS), [mayAct]);
  const summary = useRef<HTMLParagraphElement>(null);
  const query = useRefresh(
    useRunsQuery({ variables: { ...usePage(PAGE_SIZE), ...view } }),
    useFeedRevision('RUN', 'CALL') + deletions,
  );
  const sort = useMemo(
    () => ({ id: view.sort, desc: view.direction === 'DESC' }),
    [view.sort, view.direction],
  );

  // The button that the dialog gives the focus back to is about to go with its row.
  useEffect(() => {
    if (deletions > 0) summary.current?.focus();
  }, [deletions]);

  function deleted() {
    setDoomed(null);
    setDeletions((count) => count + 1);
  }

  return (
    <Loaded query={query} what="your runs">
      {({ runs }) => {
        if (runs.totalCount === 0) return filtered ? <NoMatch onClear={clear} /> : <NoRuns />;
        return (
          <>
            <DataTable
              label="Runs"
              columns={columns}
              rows={runs.nodes}
              rowId={({ id }) => id}
              sort={{
                by: sort,
                onChange: ({ id, desc }) =>
                  change({
                    sort: ORDERS.find((order) => order.sort === id)?.sort,
                    direction: desc ? 'DESC' : 'ASC',
                  }),
              }}
            />
            <Text ref={summary} tabIndex={-1} size="xs" c="dimmed">
              <Quantity value={runs.totalCount} /> {runs.totalCount === 1 ? 'run' : 'runs'}
              {filtered ? ' found' : ' in all'}
            </Text>
            <Pager
              size={PAGE_SIZE}
              page={runs}
              newestFirst={view.sort === 'CREATED_AT' && sort.desc}
            />
            {doomed && (
              <DeleteDialog run={doomed} onClose={() => setDoomed(null)} onDeleted={deleted} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
