import { useState } from 'react';
import { announce } from '../ui/announcer.tsx';
import { changeUser } from './sign-in.ts';

/** Signs in or out. After a success it stays busy, since the page is loading anew. */
export function useUserChange() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function change(...request: Parameters<typeof changeUser>) {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    const failure = await changeUser(...request);
    if (failure === null) return;
    setBusy(false);
    setProblem(failure);
    announce(failure);
  }

  return { change, busy, problem };
}
