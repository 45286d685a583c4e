import type { SettingSpecFragment as Setting } from '../../api/generated.ts';

export interface Edit {
  /** Null removes the override. */
  text: string | null;
  /** What applied when the edit began, to notice a save in another window. */
  startedFrom: string | null;
}

export type Edits = Readonly<Partial<Record<string, Edit>>>;

export interface Change {
  name: string;
  value: string | null;
}

/** What applies once the override is gone. */
export const valueBeneath = (setting: Setting) => setting.environmentValue ?? setting.defaultValue;

export function shownText(setting: Setting, edit: Edit | undefined): string {
  if (!edit) return setting.value ?? '';
  return edit.text ?? valueBeneath(setting) ?? '';
}

/** Undefined takes the edit back, as does typing what is saved already. */
export function withEdit(edits: Edits, setting: Setting, text: string | null | undefined): Edits {
  const { [setting.name]: before, ...others } = edits;
  const isSaved = setting.input !== 'SECRET' && text === (setting.value ?? '');
  if (text === undefined || isSaved) return others;
  const startedFrom = before ? before.startedFrom : setting.value;
  return { ...others, [setting.name]: { text, startedFrom } };
}

/** An empty override is worth keeping only to switch off what the environment sets. */
export const changeOf = ({ name, setInEnvironment }: Setting, text: string | null): Change => ({
  name,
  value: text?.trim() === '' && !setInEnvironment ? null : text,
});

export function changesIn(edits: Edits, settings: readonly Setting[]): Change[] {
  return settings.flatMap((setting) => {
    const edit = edits[setting.name];
    return edit ? [changeOf(setting, edit.text)] : [];
  });
}
