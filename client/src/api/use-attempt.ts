import { useRef, useState } from 'react';
import type { OperationResult } from 'urql';
import { errorText } from './error-text.ts';
import { announce } from '../ui/announcer.tsx';

interface Result {
  __typename: string;
  message?: string;
}

/** Sends one mutation at a time, and keeps the reason why the last one changed nothing. */
export function useAttempt() {
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);

  function refuse(message: string): null {
    setProblem(message);
    announce(message);
    return null;
  }

  async function attempt<Answer extends Result>(
    send: () => Promise<Pick<OperationResult<{ result: Answer }>, 'data' | 'error'>>,
  ): Promise<Answer | null> {
    if (sending.current) return null;
    sending.current = true;
    setBusy(true);
    setProblem(null);
    const { data, error } = await send();
    sending.current = false;
    setBusy(false);
    if (!data) return refuse(errorText(error));
    return data.result.message === undefined ? data.result : refuse(data.result.message);
  }

  return { attempt, busy, problem, refuse };
}
