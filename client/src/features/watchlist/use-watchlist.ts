import { useState } from 'react';
import {
  useWatchlistAddMutation,
  WatchlistDocument,
  type WatchlistQuery,
  type WatchlistQueryVariables,
  useWatchlistRemoveMutation,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { refusalIn } from '../../api/refusal.ts';
import { useReading } from '../../api/use-reading.ts';
import { usePriceTick } from '../../finance/price-tick.ts';
import { announce } from '../../ui/announcer.tsx';

/** The viewer's symbols with their prices, which are polled while the tab is visible. */
export function useWatchlist() {
  const [changes, setChanges] = useState(0);
  const [problem, setProblem] = useState<string | null>(null);
  const query = useRefresh(
    useReading<WatchlistQuery, WatchlistQueryVariables>(WatchlistDocument, {}),
    usePriceTick() + changes,
  );
  const [, add] = useWatchlistAddMutation();
  const [, remove] = useWatchlistRemoveMutation();

  async function watch(symbol: string, wanted: boolean) {
    const failure = refusalIn(await (wanted ? add : remove)({ symbol }));
    setProblem(failure);
    announce(failure ?? `${symbol} is ${wanted ? 'on' : 'off'} your watchlist`);
    setChanges((before) => before + 1);
  }

  const symbols = query[0].data?.watchlist.instruments.map(({ symbol }) => symbol);
  return { query, symbols, watch, problem };
}

export type Watching = ReturnType<typeof useWatchlist>;
