import { Group, Select, Stack, Text } from '@mantine/core';
import type { SettingSpecFragment as Setting, TestableFragment } from '../../api/generated.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { FindingNotice } from './finding-notice.tsx';
import { useModelList, useServiceTest } from './use-checks.ts';
import type { SettingsForm } from './use-settings-form.ts';

interface Props {
  check: TestableFragment;
  role: string | null;
  settings: readonly Setting[];
  form: SettingsForm;
}

/** Tests what is on the screen, saved or not. */
export function ServiceTest({ check, role, settings, form }: Props) {
  const { key, label, modelSetting, spends } = check;
  const isRead = ({ name }: { name: string }) => check.settings.includes(name);
  const changes = form.changes.filter(isRead);
  const saved = JSON.stringify(settings.filter(isRead));
  const test = useServiceTest(key, changes, saved);
  const list = useModelList(
    role,
    changes.filter(({ name }) => name !== modelSetting),
    saved,
  );
  const models = list.answer?.models ?? [];
  const shown = [models.length === 0 && list.answer, test.answer];
  return (
    <Stack gap="xs" component="fieldset" bd={0} m={0} p={0} miw={0} aria-label={`${label}: test`}>
      <Group gap="xs">
        <BusyButton busy={test.busy} onClick={() => void test.run()}>
          {test.busy ? 'Testing…' : 'Test'}
        </BusyButton>
        {modelSetting && (
          <BusyButton busy={list.busy} onClick={() => void list.run()}>
            List models
          </BusyButton>
        )}
        <Text size="xs" c="dimmed" flex={modelSetting ? '1 1 100%' : '1 1 12rem'}>
          {spends ?? `${label}: a test spends nothing.`}
        </Text>
      </Group>
      {modelSetting && models.length > 0 && (
        <Select
          size="xs"
          label={list.answer?.finding.message}
          placeholder="Choose one"
          searchable
          data={models}
          value={null}
          onChange={(model) => model && form.edit(modelSetting, model)}
        />
      )}
      {shown.map(
        (answer, index) =>
          answer && (
            <FindingNotice
              key={index}
              finding={answer.finding}
              onUse={(name, value) => form.edit(name, value)}
            />
          ),
      )}
    </Stack>
  );
}
