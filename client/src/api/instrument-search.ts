import { useDebouncedValue } from '@mantine/hooks';
import { useInstrumentSearchQuery } from './generated.ts';

/** Each search can reach a provider, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 200;
const MAX_QUERY_LENGTH = 100;

/** Only matches for the text as it stands: an answer to earlier text is never offered. */
export function useInstrumentSearch(text: string, incognito = false) {
  const typed = text.trim().slice(0, MAX_QUERY_LENGTH);
  const [query] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const [{ data, fetching, error }] = useInstrumentSearchQuery({
    variables: { query, incognito },
    pause: query === '',
    requestPolicy: 'cache-first',
  });
  const searching = typed !== '' && (fetching || query !== typed);
  const answered = typed !== '' && !searching;
  return {
    matches: answered && !error ? (data?.instrumentSearch ?? []) : [],
    searching,
    error: answered ? error : undefined,
  };
}
