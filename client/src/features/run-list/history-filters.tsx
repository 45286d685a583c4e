import { Group, NativeSelect } from '@mantine/core';
import { ACTIONS, DEPTHS, RUN_KINDS, RUN_STATUSES } from '../../finance/vocabulary.ts';
import { choicesOf, FilterSelect } from '../../ui/filter-control.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { ORDERS, useHistoryView } from './use-history-view.ts';

export function HistoryFilters() {
  const { view, change } = useHistoryView();
  const order = ORDERS.find(
    ({ sort, direction }) => sort === view.sort && direction === view.direction,
  );
  return (
    <Group gap="xs" align="flex-end" mb="lg">
      <SearchBox
        placeholder="Symbol or company"
        value={view.search}
        onChange={(search) => change({ search })}
      />
      <FilterSelect
        label="Kind"
        choices={choicesOf(RUN_KINDS)}
        value={view.kind}
        onChange={(kind) => change({ kind })}
      />
      <FilterSelect
        label="Status"
        choices={choicesOf(RUN_STATUSES)}
        value={view.status}
        onChange={(status) => change({ status })}
      />
      <FilterSelect
        label="Final call"
        choices={choicesOf(ACTIONS)}
        value={view.action}
        onChange={(action) => change({ action })}
      />
      <FilterSelect
        label="Depth"
        choices={choicesOf(DEPTHS)}
        value={view.depth}
        onChange={(depth) => change({ depth })}
      />
      <FilterSelect
        label="Engine"
        choices={choicesOf({ MODEL: 'A model', RULES: 'RULES' })}
        value={view.engine}
        onChange={(engine) => change({ engine })}
      />
      <NativeSelect
        size="xs"
        label="Sort"
        data={ORDERS.map(({ label }) => label)}
        value={order?.label}
        onChange={({ currentTarget }) => {
          const chosen = ORDERS[currentTarget.selectedIndex];
          change({ sort: chosen?.sort, direction: chosen?.direction });
        }}
      />
    </Group>
  );
}
