import { useState } from 'react';
import { useTradeUpdateMutation, type TradeUpdateInput } from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { announce } from '../../ui/announcer.tsx';

/** `edit` says whether the change was made. It announces `done`, or else why not, which `problem` keeps. */
export function useTradeEdit(id: string) {
  const [{ fetching }, update] = useTradeUpdateMutation();
  const [problem, setProblem] = useState<string | null>(null);

  async function edit(changes: Omit<TradeUpdateInput, 'id'>, done: string): Promise<boolean> {
    const refusal = refusalIn(await update({ input: { id, ...changes } }));
    setProblem(refusal);
    announce(refusal ?? done);
    return refusal === null;
  }

  return { edit, busy: fetching, problem };
}
