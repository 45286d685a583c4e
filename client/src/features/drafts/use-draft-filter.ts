import { useSearch } from '@tanstack/react-router';
import { useSetSearch } from '../../ui/url-state.ts';

const UNFILTERED = {
  status: undefined,
  persona: undefined,
  platform: undefined,
  symbol: undefined,
};

export function useDraftFilter() {
  const { status, persona, platform, symbol } = useSearch({ from: '/drafts' });
  const setSearch = useSetSearch();
  const filter = { status, persona, platform, symbol };
  const change = (some: Partial<typeof filter>) => void setSearch({ ...some, after: undefined });
  return { filter, change, clear: () => change(UNFILTERED) };
}
