import { Stack } from '@mantine/core';
import type {
  AllSettingsFragment,
  SettingSpecFragment as Setting,
  TestableFragment,
} from '../../api/generated.ts';
import { Fold } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ServiceTest } from './service-test.tsx';
import { SettingRow } from './setting-row.tsx';
import { capitalised } from './setting-words.ts';
import type { SettingsForm } from './use-settings-form.ts';

export type SettingGroup = AllSettingsFragment['groups'][number];

const UNSET = 'environment';

/** The fold that hides a setting; null for one that is always in view. */
export function foldOf(setting: Setting, checks: readonly TestableFragment[]): string | null {
  const { name, role, editable, isSet } = setting;
  if (role) return role;
  return editable || isSet || checks.some(({ beside }) => beside === name) ? null : UNSET;
}

function foldLabel(fold: string, settings: Setting[]): string {
  if (fold === UNSET) return `${settings.length} more that only the environment can set`;
  const own = settings.filter(({ isSet }) => isSet).length;
  return `${capitalised(fold)}${own > 0 ? ` (${own} of its own)` : ''}`;
}

interface Props {
  group: SettingGroup;
  all: AllSettingsFragment;
  checks: readonly TestableFragment[];
  form: SettingsForm;
  /** A search shows what it found, with nothing folded. */
  unfolded: boolean;
}

export function GroupPanel({ group, all, checks, form, unfolded }: Props) {
  const everySetting = all.groups.flatMap(({ settings }) => settings);
  const inFold = (fold: string | null) =>
    group.settings.filter((setting) => (unfolded ? null : foldOf(setting, checks)) === fold);
  const folds = new Set(group.settings.flatMap((setting) => foldOf(setting, checks) ?? []));
  const takesKeys = group.settings.some(({ input, editable }) => input === 'SECRET' && editable);

  const rows = (settings: Setting[]) => (
    <div>
      {settings.map((setting) => {
        const check = form.canChange && checks.find(({ beside }) => beside === setting.name);
        return (
          <SettingRow key={setting.name} setting={setting} form={form}>
            {check && (
              <ServiceTest check={check} role={setting.role} settings={everySetting} form={form} />
            )}
          </SettingRow>
        );
      })}
    </div>
  );

  return (
    <Panel title={group.label} hint={group.about}>
      <Stack gap="xs">
        {takesKeys && form.canChange && (
          <Notice>{all.secretStoreNote} A saved key is never shown again.</Notice>
        )}
        {inFold(null).length > 0 && rows(inFold(null))}
        {!unfolded &&
          [...folds].map((fold) => (
            <Fold key={fold} name={fold} label={foldLabel(fold, inFold(fold))}>
              {rows(inFold(fold))}
            </Fold>
          ))}
      </Stack>
    </Panel>
  );
}
