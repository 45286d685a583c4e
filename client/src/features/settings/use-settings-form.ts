import { useState } from 'react';
import type { SettingSpecFragment as Setting } from '../../api/generated.ts';
import { changesIn, withEdit, type Edits } from './edits.ts';
import { useSave } from './use-save.ts';

/** Edits lie over what is saved, so a save in another window changes all but what is being edited. */
export function useSettingsForm(settings: readonly Setting[], canChange: boolean) {
  const [edits, setEdits] = useState<Edits>({});
  const [saved, setSaved] = useState(false);
  const { save, saving, refusal, setRefusal } = useSave();
  const changes = changesIn(edits, settings);

  return {
    canChange,
    edits,
    changes,
    saving,
    saved,
    refusal,
    problemOf: (name: string) => refusal?.problems.find((one) => one.name === name)?.message,
    edit(name: string, text: string | null | undefined): void {
      const setting = settings.find((one) => one.name === name);
      if (!setting?.editable) return;
      setEdits((before) => withEdit(before, setting, text));
      setSaved(false);
      const problems = refusal?.problems.filter((one) => one.name !== name) ?? [];
      setRefusal(refusal && problems.length > 0 ? { ...refusal, problems } : null);
    },
    discard(): void {
      setEdits({});
      setSaved(false);
      setRefusal(null);
    },
    /** Gives the name of the first setting at fault. */
    async save(): Promise<string | undefined> {
      const refused = await save(changes);
      if (refused) return refused.problems[0]?.name;
      // What was typed while the request was on its way is still unsaved.
      setEdits((now) =>
        Object.fromEntries(Object.entries(now).filter(([name, edit]) => edit !== edits[name])),
      );
      setSaved(true);
      return undefined;
    },
  };
}

export type SettingsForm = ReturnType<typeof useSettingsForm>;
