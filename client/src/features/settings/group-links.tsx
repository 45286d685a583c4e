import { VisuallyHidden } from '@mantine/core';
import { IconPointFilled } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { colorOf, type Tone } from '../../ui/theme.ts';
import type { SettingGroup } from './group-panel.tsx';
import classes from './settings.module.css';
import type { SettingsForm } from './use-settings-form.ts';

function markOf({ settings }: SettingGroup, form: SettingsForm): [Tone, string] | null {
  if (settings.some(({ name }) => form.problemOf(name))) return ['loss', 'needs correcting'];
  if (settings.some(({ name }) => form.edits[name])) return ['accent', 'has unsaved changes'];
  return settings.some(({ problem }) => problem)
    ? ['amber', 'has a value that is not in use']
    : null;
}

interface Props {
  groups: SettingGroup[];
  current: string | undefined;
  form: SettingsForm;
}

export function GroupLinks({ groups, current, form }: Props) {
  return (
    <nav className={classes.groups} aria-label="Groups of settings">
      {groups.map((group) => {
        const mark = markOf(group, form);
        return (
          <Link
            key={group.key}
            to="/settings"
            search={{ group: group.key }}
            data-current={group.key === current || undefined}
          >
            {group.label}
            {mark && (
              <>
                <IconPointFilled size={14} color={colorOf(mark[0])} aria-hidden />
                <VisuallyHidden>{mark[1]}</VisuallyHidden>
              </>
            )}
          </Link>
        );
      })}
    </nav>
  );
}
