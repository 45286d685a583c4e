import { Stack } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import { useSearch } from '@tanstack/react-router';
import { useEffect, useEffectEvent } from 'react';
import { useSettingsResetMutation, type SettingsPageQuery } from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { GroupLinks } from './group-links.tsx';
import { foldOf, GroupPanel } from './group-panel.tsx';
import { SaveBar } from './save-bar.tsx';
import { inputIdOf, matches } from './setting-words.ts';
import classes from './settings.module.css';
import { useSettingsForm } from './use-settings-form.ts';

function ResetAll({ count, onDone }: { count: number; onDone: () => void }) {
  const [, reset] = useSettingsResetMutation();
  async function resetAll(): Promise<string | null> {
    const refusal = refusalIn(await reset({}));
    if (refusal === null) onDone();
    return refusal;
  }
  return (
    <ConfirmButton
      label="Reset all"
      question="Reset every setting?"
      confirm="Reset"
      onConfirm={resetAll}
    >
      This removes {count === 1 ? 'the one value' : `the ${count} values`} saved here, keys
      included. The environment’s values and the defaults then apply again.
    </ConfirmButton>
  );
}

export function SettingsEditor({ settings: all, serviceChecks: checks }: SettingsPageQuery) {
  const { group: groupKey, search, field, open } = useSearch({ from: '/settings' });
  const setSearch = useSetSearch();
  const settings = all.groups.flatMap((group) => group.settings);
  const form = useSettingsForm(settings, all.canChange);
  const overrides = settings.filter(({ overridden }) => overridden).length;
  const groupWith = (name?: string) =>
    all.groups.find((group) => group.settings.some((setting) => setting.name === name));
  const current =
    groupWith(field) ?? all.groups.find(({ key }) => key === groupKey) ?? all.groups[0];

  /** `?field=` becomes that setting's group and fold, with the focus in its box. */
  const reveal = useEffectEvent(async (name: string) => {
    const setting = settings.find((one) => one.name === name);
    const fold = setting && foldOf(setting, checks);
    const place = { group: current?.key, open: fold ?? open };
    await setSearch({ ...place, search: undefined, field: undefined });
    requestAnimationFrame(() => {
      const input = document.getElementById(inputIdOf(name));
      input?.focus({ preventScroll: true });
      input?.scrollIntoView({ block: 'center' });
    });
  });
  useEffect(() => {
    if (field !== undefined) void reveal(field);
  }, [field]);

  async function save(): Promise<void> {
    const atFault = await form.save();
    if (atFault !== undefined) await setSearch({ field: atFault });
  }

  const shown = all.groups
    .filter((group) => search !== undefined || group === current)
    .map((group) => ({
      ...group,
      settings: group.settings.filter((setting) => matches(search ?? '', setting, group.label)),
    }))
    .filter((group) => group.settings.length > 0);

  return (
    <>
      {!all.canChange && <Notice>Only the owner can change settings or test a service.</Notice>}
      <div className={classes.layout}>
        <div className={classes.side}>
          <div>
            <SearchBox
              placeholder="All settings"
              value={search}
              onChange={(text) => text !== search && void setSearch({ search: text })}
            />
          </div>
          <GroupLinks groups={all.groups} current={search ? undefined : current?.key} form={form} />
          {all.canChange && overrides > 0 && (
            <div>
              <ResetAll count={overrides} onDone={() => form.discard()} />
            </div>
          )}
        </div>
        <Stack gap="md" miw={0}>
          {shown.map((group) => (
            <GroupPanel key={group.key} {...{ group, all, checks, form }} unfolded={!!search} />
          ))}
          {shown.length === 0 && (
            <Panel title="No setting matches" untitled>
              <Empty icon={IconSearchOff} title="No setting matches">
                Try one word, such as key, budget or timeout.
              </Empty>
            </Panel>
          )}
          <SaveBar form={form} onSave={() => void save()} />
        </Stack>
      </div>
    </>
  );
}
