import { useState } from 'react';
import type { AnyVariables, UseQueryResponse } from 'urql';

/** A lost request drops a query's data, which would unmount a form and what was typed in it. */
export function useKept<Data, Variables extends AnyVariables>([state, reexecute]: UseQueryResponse<
  Data,
  Variables
>): UseQueryResponse<Data, Variables> {
  const [last, setLast] = useState(state.data);
  if (state.data && state.data !== last) setLast(state.data);
  return [{ ...state, data: state.data ?? last }, reexecute];
}
