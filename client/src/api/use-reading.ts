import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import {
  useClient,
  type AnyVariables,
  type CombinedError,
  type DocumentInput,
  type UseQueryResponse,
} from 'urql';
import { UNCACHED } from './uncached.ts';

interface Answer<Data> {
  question: string;
  data?: Data;
  error?: CombinedError;
}

/**
 * A query for a screen that is polled and traded from; `useRefresh` reads it again. `useQuery` fails
 * such a screen twice: a lost request drops its data, and with it a ticket and its idempotency key;
 * and once one field has failed, the cache can leave it waiting for good. So each read stands alone,
 * and the last answer stays beside an error. One that failed in part counts if it passes `isUsable`.
 */
export function useReading<Data, Variables extends AnyVariables>(
  document: DocumentInput<Data, Variables>,
  variables: Variables,
  isUsable: (data: Data) => boolean = () => true,
): UseQueryResponse<Data, Variables> {
  const client = useClient();
  const [attempt, readAgain] = useReducer((before: number) => before + 1, 0);
  const [answer, setAnswer] = useState<Answer<Data>>();
  const question = JSON.stringify([attempt, variables]);

  const read = useEffectEvent(async () => {
    const { data, error } = await client.query(document, variables, UNCACHED).toPromise();
    return { error, data: data && (!error || isUsable(data)) ? data : undefined };
  });
  useEffect(() => {
    let wanted = true;
    void read().then(({ data, error }) => {
      if (wanted) setAnswer((before) => ({ question, error, data: data ?? before?.data }));
    });
    return () => {
      wanted = false;
    };
  }, [question]);

  const fetching = answer?.question !== question;
  return [
    { data: answer?.data, error: answer?.error, fetching, stale: false, hasNext: false },
    readAgain,
  ];
}
