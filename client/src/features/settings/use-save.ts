import { useState } from 'react';
import { errorText } from '../../api/error-text.ts';
import { useSettingsUpdateMutation } from '../../api/generated.ts';
import { announce } from '../../ui/announcer.tsx';
import type { Change } from './edits.ts';

export interface Refusal {
  message: string;
  problems: { name: string; message: string }[];
}

/** Saves all of the changes or none, and keeps the reason for none. */
export function useSave() {
  const [{ fetching: saving }, update] = useSettingsUpdateMutation();
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  /** Null once saved. */
  async function save(changes: Change[]): Promise<Refusal | null> {
    const { data, error } = await update({ changes });
    const result = data?.result ?? { message: errorText(error) };
    const refused = 'message' in result ? { problems: [], ...result } : null;
    setRefusal(refused);
    announce(refused ? `Nothing was saved. ${refused.message}` : 'Saved, and in use from now on.');
    return refused;
  }

  return { save, saving, refusal, setRefusal };
}
