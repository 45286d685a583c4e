import { useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import type { RunDetailFragment } from '../../api/generated.ts';
import { useSetSearch } from '../../ui/url-state.ts';

/** Which of a run's symbols is on show. An incognito run keeps it out of the URL. */
export function useChosenSymbol(run: RunDetailFragment | null | undefined) {
  const inUrl = useSearch({ from: '/runs/$id' }).symbol;
  const setSearch = useSetSearch();
  const [inMemory, setInMemory] = useState<string>();
  const asked = run?.incognito ? inMemory : inUrl;
  const chosen = run?.symbols.find((symbol) => symbol === asked) ?? run?.symbols[0] ?? '';
  const choose = (symbol: string) =>
    run?.incognito ? setInMemory(symbol) : void setSearch({ symbol });
  return [chosen, choose] as const;
}
