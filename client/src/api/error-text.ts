import type { CombinedError } from 'urql';

export function errorText(error: CombinedError | undefined): string {
  return (
    error?.graphQLErrors[0]?.message ??
    'The Candor server did not answer. Check that it is running.'
  );
}
