import { Button, Group, Stack, Text, VisuallyHidden } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { SettingSpecFragment as Setting } from '../../api/generated.ts';
import { Notice } from '../../ui/notice.tsx';
import { Tag } from '../../ui/tag.tsx';
import { valueBeneath } from './edits.ts';
import { SettingInput } from './setting-input.tsx';
import { aboutOf, inputIdOf, SOURCES, valueInWords } from './setting-words.ts';
import classes from './settings.module.css';
import type { SettingsForm } from './use-settings-form.ts';

interface Props {
  setting: Setting;
  form: SettingsForm;
}

function resetLabel(setting: Setting): string {
  const beneath = valueBeneath(setting);
  if (!setting.setInEnvironment)
    return beneath === null ? 'Remove' : `Reset to ${valueInWords(setting, beneath)}`;
  return 'Reset to the environment’s';
}

function actionOf({ setting, form }: Props): { label: string; text?: string | null } | null {
  if (form.edits[setting.name]) return { label: 'Undo' };
  if (setting.overridden) return { label: resetLabel(setting), text: null };
  // Any other value is switched off by emptying its box.
  return setting.input === 'SECRET' && setting.setInEnvironment
    ? { label: 'Do not use', text: '' }
    : null;
}

function Editor({ setting, form }: Props) {
  const { name, source, value, isSet } = setting;
  const edit = form.edits[name];
  const action = actionOf({ setting, form });
  return (
    <>
      <SettingInput
        setting={setting}
        edit={edit}
        error={form.problemOf(name)}
        onChange={(text) => form.edit(name, text)}
      />
      {(action ?? isSet) && (
        <Group gap="xs" mih={22}>
          <Tag {...(edit ? { label: 'Not saved yet', tone: 'accent' } : SOURCES[source])} />
          {action && (
            <Button
              variant="subtle"
              size="compact-xs"
              c="var(--candor-accent)"
              onClick={() => form.edit(name, action.text)}
            >
              {action.label}
              <VisuallyHidden>: {name}</VisuallyHidden>
            </Button>
          )}
        </Group>
      )}
      {edit && edit.startedFrom !== value && !form.saving && (
        <Notice kind="caution">
          Another window has since saved this as: {valueInWords(setting, value)}.
        </Notice>
      )}
    </>
  );
}

function ReadOnly({ setting }: { setting: Setting }) {
  const { name, value, isSet, source, fixedBecause } = setting;
  return (
    <>
      <Group gap="xs">
        <Text size="sm" id={inputIdOf(name)} tabIndex={-1} className={classes.wraps}>
          {isSet && value === null ? 'Set and hidden' : valueInWords(setting, value)}
        </Text>
        {isSet && <Tag {...SOURCES[source]} />}
      </Group>
      {fixedBecause && (
        <Text size="xs" c="dimmed">
          <IconLock size={12} aria-hidden /> Only the environment can set it. {fixedBecause}
        </Text>
      )}
    </>
  );
}

export function SettingRow({ setting, form, children }: Props & { children: ReactNode }) {
  const { name, label, role, editable, problem } = setting;
  const canEdit = editable && form.canChange;
  const title = (
    <>
      {label}
      {role && <VisuallyHidden> for the {role}</VisuallyHidden>}
    </>
  );
  return (
    <div className={classes.row} data-setting={name}>
      <div>
        <Text size="sm" fw={600}>
          {canEdit ? <label htmlFor={inputIdOf(name)}>{title}</label> : title}
        </Text>
        <Text size="xs" c="dimmed" className={classes.wraps}>
          {aboutOf(setting)}
        </Text>
        <code className={classes.name}>{name}</code>
      </div>
      <Stack gap={6} miw={0}>
        {canEdit ? <Editor setting={setting} form={form} /> : <ReadOnly setting={setting} />}
        {problem && !form.edits[name] && <Notice kind="caution">{problem}</Notice>}
        {children}
      </Stack>
    </div>
  );
}
