import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { ACTIONS, DEPTHS, RUN_KINDS, RUN_STATUSES } from '../../finance/vocabulary.ts';
import { FilterSelect } from '../../ui/filter-control.tsx';
import { ORDERS, useHistoryView } from './use-history-view.ts';

/** A pause in typing, so that a word is one request. */
const SEARCH_DELAY_MS = 250;
/** The API's limit. */
const MAX_SEARCH_LENGTH = 200;

function choicesOf<Value extends string>(names: Record<Value, string | { label: string }>) {
  const choices: { value: Value; label: string }[] = [];
  for (const value in names) {
    const name: string | { label: string } = names[value];
    choices.push({ value, label: typeof name === 'string' ? name : name.label });
  }
  return choices;
}

function SearchBox() {
  const { view, change } = useHistoryView();
  // Only while it has the focus: otherwise the URL speaks, as after Back or "Clear the filters".
  const [typed, setTyped] = useState<string | null>(null);
  const write = useDebouncedCallback(
    (text: string) => change({ search: text.trim() || undefined }),
    SEARCH_DELAY_MS,
  );
  return (
    <TextInput
      type="search"
      size="xs"
      flex="1 1 14rem"
      label="Search"
      placeholder="Symbol or company"
      maxLength={MAX_SEARCH_LENGTH}
      leftSection={<IconSearch size={14} aria-hidden />}
      value={typed ?? view.search ?? ''}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        write(value);
      }}
      onBlur={() => {
        write.flush();
        setTyped(null);
      }}
    />
  );
}

export function HistoryFilters() {
  const { view, change } = useHistoryView();
  const order = ORDERS.find(
    ({ sort, direction }) => sort === view.sort && direction === view.direction,
  );
  return (
    <Group gap="xs" align="flex-end" mb="lg">
      <SearchBox />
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
        label="Order"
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
