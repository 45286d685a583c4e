import { NativeSelect, Switch, TextInput } from '@mantine/core';
import type { ChangeEvent } from 'react';
import type { SettingSpecFragment as Setting } from '../../api/generated.ts';
import { shownText, type Edit } from './edits.ts';
import { choiceLabel, inputIdOf } from './setting-words.ts';

/** Keeps browsers and their extensions from storing a key, or filling a password in. */
export const SECRET_INPUT = {
  type: 'password',
  autoComplete: 'new-password',
  'data-1p-ignore': true,
  'data-lpignore': true,
} as const;

interface Props {
  setting: Setting;
  edit: Edit | undefined;
  error: string | undefined;
  onChange: (text: string | undefined) => void;
}

function secretPlaceholder({ isSet, setInEnvironment }: Setting, edit: Edit | undefined): string {
  if (!edit) return isSet ? 'Set and hidden. Type to replace it' : 'Not set';
  return edit.text === null && setInEnvironment ? 'Back to the environment’s' : 'To be removed';
}

export function SettingInput({ setting, edit, error, onChange }: Props) {
  const { name, input, choices, defaultValue } = setting;
  const common = {
    id: inputIdOf(name),
    error,
    value: shownText(setting, edit),
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.currentTarget.value),
  };
  if (input === 'FLAG') {
    return (
      <Switch
        id={common.id}
        error={error}
        py={6}
        checked={common.value === 'true'}
        onChange={({ currentTarget }) => onChange(String(currentTarget.checked))}
      />
    );
  }
  if (input === 'CHOICE') {
    const none = defaultValue === null ? [{ value: '', label: 'Not set' }] : [];
    const options = choices.map((value) => ({ value, label: choiceLabel(value) }));
    return <NativeSelect {...common} data={[...none, ...options]} />;
  }
  if (input === 'SECRET') {
    return (
      <TextInput
        {...common}
        {...SECRET_INPUT}
        placeholder={secretPlaceholder(setting, edit)}
        onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    );
  }
  return (
    <TextInput
      {...common}
      inputMode={input === 'NUMBER' ? 'decimal' : 'text'}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      placeholder={defaultValue ?? 'Not set'}
    />
  );
}
