import { Button, Group } from '@mantine/core';
import { IconFilterOff } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import { useFeedRevision } from '../../api/feed.tsx';
import { useRecordCallsQuery, type RecordKind } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { SymbolFilter } from '../../finance/symbol-filter.tsx';
import { ACTIONS } from '../../finance/vocabulary.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/empty.tsx';
import { choicesOf, FilterSelect } from '../../ui/filter-control.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { CALL_COLUMNS } from './call-columns.tsx';

const PAGE_SIZE = 15;
const UNFILTERED = { symbol: undefined, action: undefined, status: undefined };

export function CallList({ record }: { record: RecordKind }) {
  const search = useSearch({ from: '/track-record' });
  const { symbol, action, status } = search;
  const setSearch = useSetSearch();
  const filterBy = (change: Partial<typeof search>) =>
    void setSearch({ ...change, after: undefined });
  const graded = status && status === 'GRADED';
  const query = useRefresh(
    useRecordCallsQuery({ variables: { ...usePage(PAGE_SIZE), record, symbol, action, graded } }),
    useFeedRevision('DECISION', 'CALL'),
  );
  const clear = (
    <Button variant="default" onClick={() => filterBy(UNFILTERED)}>
      Clear the filters
    </Button>
  );
  return (
    <Panel
      title="Calls"
      hint="Alpha is the stock’s return less its benchmark’s. A BUY is right above 0, a SELL below 0, and a HOLD within 2%. Filters change only this list."
    >
      <Group gap="xs" align="flex-end" mb="lg">
        <SymbolFilter />
        <FilterSelect
          label="Manager’s call"
          choices={choicesOf(ACTIONS)}
          value={action}
          onChange={(chosen) => filterBy({ action: chosen })}
        />
        <FilterSelect
          label="Status"
          choices={choicesOf({ GRADED: 'Graded', UNGRADED: 'Not graded' })}
          value={status}
          onChange={(chosen) => filterBy({ status: chosen })}
        />
      </Group>
      <Loaded query={query} what="the calls">
        {({ calls }) =>
          calls.totalCount === 0 ? (
            <Empty icon={IconFilterOff} title="No call matches" action={clear}>
              A call must match every filter, and a symbol must be whole.
            </Empty>
          ) : (
            <>
              <DataTable
                label="Calls"
                columns={CALL_COLUMNS}
                rows={calls.nodes}
                rowId={({ id }) => id}
              />
              <Pager size={PAGE_SIZE} page={calls} keepScroll />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
