import { useSearch } from '@tanstack/react-router';
import type { RunSort, SortDirection } from '../../api/generated.ts';
import { useSetSearch } from '../../ui/url-state.ts';

type Sort = Extract<RunSort, 'CREATED_AT' | 'SYMBOL' | 'COST'>;

export const ORDERS: { label: string; sort: Sort; direction: SortDirection }[] = [
  { label: 'Newest first', sort: 'CREATED_AT', direction: 'DESC' },
  { label: 'Oldest first', sort: 'CREATED_AT', direction: 'ASC' },
  { label: 'Symbol, A to Z', sort: 'SYMBOL', direction: 'ASC' },
  { label: 'Symbol, Z to A', sort: 'SYMBOL', direction: 'DESC' },
  { label: 'Costliest first', sort: 'COST', direction: 'DESC' },
  { label: 'Cheapest first', sort: 'COST', direction: 'ASC' },
];

/** The history's filters and order, which live in the URL. A change goes back to the first page. */
export function useHistoryView() {
  const inUrl = useSearch({ from: '/runs' });
  const setSearch = useSetSearch();
  const { search, kind, status, action, depth, engine, sort = 'CREATED_AT' } = inUrl;
  const direction = inUrl.direction ?? (sort === 'SYMBOL' ? 'ASC' : 'DESC');
  const filters = { search, kind, status, action, depth, engine };
  const change = (changed: Partial<typeof inUrl>) =>
    void setSearch({ ...changed, after: undefined });
  return {
    view: { ...filters, sort, direction },
    filtered: Object.values(filters).some(Boolean),
    change,
    clear: () => change(Object.fromEntries(Object.keys(filters).map((name) => [name, undefined]))),
  };
}
