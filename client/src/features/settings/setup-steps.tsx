import { Autocomplete, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import type { ModelSetupQuery } from '../../api/generated.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import { Panel } from '../../ui/panel.tsx';
import { FindingNotice } from './finding-notice.tsx';
import { SECRET_INPUT } from './setting-input.tsx';
import { fateOfKey, limitsFor, NAMES, setupChanges, type Choices } from './setup-changes.ts';
import { useModelList, useServiceTest } from './use-checks.ts';
import { useSave } from './use-save.ts';

const SERVICE = 'model';
const BOX_WIDTH = 560;
const KEY_FATES = {
  kept: 'Leave this empty to keep the key that is set.',
  dropped: 'The key that is set is for another address. It is not sent here, and saving drops it.',
};

interface Props {
  setup: ModelSetupQuery;
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
  onSaved: () => void;
}

export function SetupSteps({ setup, choices, onChange, onSaved }: Props) {
  const { provider, baseUrl, apiKey, model, limited } = choices;
  const settings = setup.settings.groups.flatMap((group) => group.settings);
  const changes = setupChanges(choices, settings);
  const list = useModelList(
    null,
    changes.filter(({ name }) => name === NAMES.baseUrl || name === NAMES.apiKey),
  );
  const test = useServiceTest(SERVICE, changes);
  const { save, saving, refusal } = useSave();
  const models = list.answer?.models ?? [];
  const limits = limitsFor(choices);
  const fate = fateOfKey(choices, settings);
  const complete = baseUrl.trim() !== '' && model.trim() !== '';
  const outcome = test.answer?.finding.outcome;
  const take = (name: string, value: string) =>
    onChange(name === NAMES.model ? { model: value } : { baseUrl: value });

  async function connect(): Promise<void> {
    const listed = (await list.run())?.models ?? [];
    // The suggestion is only a guess, and the list knows better.
    const isGuess = model === (provider.model ?? '');
    if (isGuess && listed.length > 0 && !listed.includes(model))
      onChange({ model: listed.length === 1 ? listed.join() : '' });
  }

  return (
    <>
      <Panel title="2. Connect">
        <Stack gap="sm" maw={BOX_WIDTH}>
          <TextInput
            label="Address"
            placeholder="http://localhost:8000/v1"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            value={baseUrl}
            onChange={({ currentTarget }) => onChange({ baseUrl: currentTarget.value })}
          />
          <div>
            <TextInput
              {...SECRET_INPUT}
              label={provider.keyUrl ? 'Key' : 'Key, if it needs one'}
              value={apiKey}
              onChange={({ currentTarget }) => onChange({ apiKey: currentTarget.value })}
            />
            <Text size="xs" c="dimmed" mt={4}>
              {provider.keyUrl && (
                <OutsideLink
                  url={provider.keyUrl}
                >{`Get a key from ${provider.name}.`}</OutsideLink>
              )}{' '}
              {fate && KEY_FATES[fate]} {setup.settings.secretStoreNote}
            </Text>
          </div>
          <Group gap="xs">
            <BusyButton busy={list.busy} disabled={!baseUrl.trim()} onClick={() => void connect()}>
              {list.busy ? 'Asking…' : 'List its models'}
            </BusyButton>
          </Group>
          {list.answer && <FindingNotice finding={list.answer.finding} onUse={take} />}
        </Stack>
      </Panel>
      <Panel title="3. Choose a model">
        <Stack gap="sm" maw={BOX_WIDTH}>
          <Autocomplete
            label="Model"
            placeholder={
              models.length > 0 ? 'Choose from the list' : 'List its models, or type a name'
            }
            data={models}
            // Once one is chosen, the whole list is offered again.
            filter={models.includes(model) ? ({ options }) => options : undefined}
            autoCapitalize="off"
            spellCheck={false}
            value={model}
            onChange={(value) => onChange({ model: value })}
          />
          {limits && (
            <Checkbox
              label={limits.about}
              checked={limited}
              onChange={({ currentTarget }) => onChange({ limited: currentTarget.checked })}
            />
          )}
        </Stack>
      </Panel>
      <Panel
        title="4. Test and save"
        hint={setup.serviceChecks.find(({ key }) => key === SERVICE)?.spends}
      >
        <Stack gap="sm" maw={BOX_WIDTH}>
          <Group gap="xs">
            <BusyButton
              size="sm"
              variant={outcome === 'OK' ? 'default' : 'filled'}
              busy={test.busy}
              disabled={!complete}
              onClick={() => void test.run()}
            >
              {test.busy ? 'Testing…' : 'Test'}
            </BusyButton>
            <BusyButton
              size="sm"
              variant={outcome === 'OK' ? 'filled' : 'default'}
              busy={saving}
              disabled={!complete}
              onClick={() => void save(changes).then((refused) => refused ?? onSaved())}
            >
              {outcome && outcome !== 'OK' ? 'Save anyway' : 'Save'}
            </BusyButton>
          </Group>
          {test.answer && <FindingNotice finding={test.answer.finding} onUse={take} />}
          {refusal && (
            <Notice kind="failure" title="Nothing was saved">
              {refusal.message}
            </Notice>
          )}
        </Stack>
      </Panel>
    </>
  );
}
