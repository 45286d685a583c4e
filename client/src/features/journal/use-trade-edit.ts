import { useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import { useTradeUpdateMutation, type TradeUpdateInput } from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';

/** `edit` says whether the change was made. It announces `done`, or else why not, which `problem` keeps. */
export function useTradeEdit(id: string) {
  const [{ fetching }, update] = useTradeUpdateMutation();
  const [problem, setProblem] = useState<string | null>(null);

  async function edit(changes: Omit<TradeUpdateInput, 'id'>, done: string): Promise<boolean> {
    const { data, error } = await update({ input: { id, ...changes } });
    const result = data?.result;
    const refusal = result?.__typename === 'Trade' ? null : (result?.message ?? errorText(error));
    setProblem(refusal);
    announce(refusal ?? done);
    return refusal === null;
  }

  return { edit, busy: fetching, problem };
}
