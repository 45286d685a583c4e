import { useSearch } from '@tanstack/react-router';
import type { SortDirection, TradeFilter, TradeSort } from '../../api/generated.ts';
import { useSetSearch } from '../../ui/url-state.ts';

export const ORDERS: { label: string; sort: TradeSort; direction: SortDirection }[] = [
  { label: 'Newest first', sort: 'DATE', direction: 'DESC' },
  { label: 'Oldest first', sort: 'DATE', direction: 'ASC' },
  { label: 'Best first', sort: 'RESULT', direction: 'DESC' },
  { label: 'Worst first', sort: 'RESULT', direction: 'ASC' },
];

const FILTERS = [
  'symbol',
  'search',
  'account',
  'side',
  'tag',
  'outcome',
  'from',
  'to',
  'source',
  'import',
] as const;

/** The journal's view, filters and order, which live in the URL. A change goes back to the first page. */
export function useJournalView() {
  const inUrl = useSearch({ from: '/journal' });
  const setSearch = useSetSearch();
  const { search, account, side, tag, outcome, from, to, source } = inUrl;
  const filter: TradeFilter = {
    account,
    side,
    tag,
    outcome,
    from,
    to,
    source,
    text: search,
    importId: inUrl.import || undefined,
  };
  const change = (changed: Partial<typeof inUrl>) =>
    void setSearch({ ...changed, after: undefined });
  return {
    inUrl,
    filter,
    order: { sort: inUrl.sort ?? 'DATE', direction: inUrl.direction ?? 'DESC' },
    filterCount: FILTERS.filter((name) => inUrl[name]).length,
    change,
    clear: () => change(Object.fromEntries(FILTERS.map((name) => [name, undefined]))),
  };
}
