import { useEffect, useRef } from 'react';
import type { AnyVariables, UseQueryResponse } from 'urql';
import { useFeedRevision } from './feed.tsx';
import { useSession } from './session.tsx';

/**
 * Reads a query again when `revision` rises, market time jumps, a setting changes or the server
 * comes back. It waits for a read in flight, whose answer may predate the change, so answers also
 * cannot arrive out of order. Not for a query that can be paused, which it would run all the same.
 */
export function useRefresh<Data, Variables extends AnyVariables>(
  response: UseQueryResponse<Data, Variables>,
  revision = 0,
): UseQueryResponse<Data, Variables> {
  const [{ fetching, stale }, reexecute] = response;
  const wanted = revision + useFeedRevision('CLOCK', 'SETTINGS') + useSession().reconnects;
  const read = useRef(wanted);
  useEffect(() => {
    if (fetching || stale || read.current === wanted) return;
    read.current = wanted;
    reexecute({ requestPolicy: 'network-only' });
  }, [fetching, stale, wanted, reexecute]);
  return response;
}

/** For whatever is worked out from the viewer's trades: imported, typed or paper. */
export function useRecordRefresh<Data, Variables extends AnyVariables>(
  response: UseQueryResponse<Data, Variables>,
  revision = 0,
): UseQueryResponse<Data, Variables> {
  return useTradingRefresh(response, revision + useFeedRevision('TRADES'));
}

/** For whatever an order can change: orders, accounts and previews. */
export function useTradingRefresh<Data, Variables extends AnyVariables>(
  response: UseQueryResponse<Data, Variables>,
  revision = 0,
): UseQueryResponse<Data, Variables> {
  return useRefresh(response, revision + useFeedRevision('ORDER', 'ACCOUNT'));
}
