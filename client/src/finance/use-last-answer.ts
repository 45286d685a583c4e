import { useState } from 'react';
import type { AnyVariables, UseQueryResponse } from 'urql';

/**
 * A failed poll would blank the screen, and with it a ticket and its idempotency key. This keeps the
 * last answer beside the error. An answer that failed in part counts if it passes `isUsable`.
 */
export function useLastAnswer<Data, Variables extends AnyVariables>(
  [state, reexecute]: UseQueryResponse<Data, Variables>,
  isUsable: (data: Data) => boolean = () => true,
): UseQueryResponse<Data, Variables> {
  const [last, setLast] = useState<Data>();
  const usable = state.data && (!state.error || isUsable(state.data)) ? state.data : undefined;
  if (usable && usable !== last) setLast(usable);
  return [{ ...state, data: usable ?? last }, reexecute];
}
