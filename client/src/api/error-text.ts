import type { CombinedError } from 'urql';

export function errorText(error: CombinedError | undefined): string {
  const first = error?.graphQLErrors[0];
  if (!first) return 'The Candor server did not answer. Check that it is running.';
  const { requestId } = first.extensions;
  return typeof requestId === 'string'
    ? `${first.message} Request id: ${requestId}`
    : first.message;
}
