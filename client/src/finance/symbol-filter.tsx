import { Button, TextInput } from '@mantine/core';
import { IconFilter, IconFilterOff } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import { Empty } from '../ui/empty.tsx';
import { useSetSearch } from '../ui/url-state.ts';

export function useSymbolFilter() {
  const setSearch = useSetSearch();
  const filterBy = (text: string) =>
    void setSearch({ symbol: text.trim().toUpperCase() || undefined, after: undefined });
  return [useSearch({ strict: false }).symbol, filterBy] as const;
}

/** Applied on Enter, since half a symbol matches nothing. */
export function SymbolFilter() {
  const [symbol, filterBy] = useSymbolFilter();
  return (
    <TextInput
      key={symbol}
      type="search"
      w={210}
      aria-label="Filter by symbol"
      placeholder="Symbol, then Enter"
      leftSection={<IconFilter size={15} aria-hidden />}
      defaultValue={symbol}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && filterBy(currentTarget.value)}
      onChange={({ currentTarget }) => currentTarget.value === '' && filterBy('')}
    />
  );
}

export function NoSymbolMatch({ what }: { what: string }) {
  const [symbol, filterBy] = useSymbolFilter();
  return (
    <Empty
      icon={IconFilterOff}
      title={`No ${what} for ${symbol}`}
      action={
        <Button variant="default" onClick={() => filterBy('')}>
          Clear the filter
        </Button>
      }
    >
      The filter takes a whole symbol, such as ACME.DEMO.
    </Empty>
  );
}
