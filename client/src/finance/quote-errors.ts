import type { AnyVariables, UseQueryResponse } from 'urql';

/** A quote fails alone, so its error belongs beside its price and not over the whole answer. */
export function withoutQuoteErrors<Data, Variables extends AnyVariables>(
  response: UseQueryResponse<Data, Variables>,
) {
  const [state, reexecute] = response;
  const errors = state.error?.graphQLErrors ?? [];
  const onlyQuotes = errors.length > 0 && errors.every(({ path }) => path?.at(-1) === 'quote');
  const query: typeof response = onlyQuotes
    ? [{ ...state, error: undefined }, reexecute]
    : response;
  return {
    query,
    /** Takes the path of an instrument in the answer, such as `watchlist.instruments.0`. */
    failureAt: (instrument: string) =>
      errors.find(({ path }) => path?.join('.') === `${instrument}.quote`)?.message,
  };
}
