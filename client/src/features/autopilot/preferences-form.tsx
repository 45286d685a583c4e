import { Button, Group, NativeSelect, NumberInput, SimpleGrid, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import {
  useAutopilotUpdateMutation,
  type AutopilotStateFragment as State,
  type AutopilotUpdateInput,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { accountLabel } from '../../finance/order-words.ts';
import { DEPTHS, OUTLOOKS } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { Notice } from '../../ui/notice.tsx';

/** `scale` turns a fraction into the percentage that is typed. */
const NUMBERS = [
  { key: 'intervalMinutes', label: 'Minutes between sessions', min: 15, max: 1440, scale: 1 },
  { key: 'candidateCount', label: 'New candidates in a session', min: 0, max: 10, scale: 1 },
  {
    key: 'cooldownHours',
    label: 'Hours before a repeat analysis',
    min: 0,
    max: 720,
    scale: 1,
  },
  { key: 'minConfidence', label: 'Least confidence to buy, in %', min: 0, max: 100, scale: 100 },
  { key: 'maxDrawdown', label: 'Fall in equity that pauses it, in %', min: 1, max: 90, scale: 100 },
] as const;

type Typed = Partial<Record<(typeof NUMBERS)[number]['key'], number | string>>;

/** Drops what binary fractions add, as in 0.07 × 100. */
const tidy = (value: number) => Number(value.toPrecision(12));

function Choice<Value extends string | boolean>(props: {
  label: string;
  options: readonly Value[];
  nameOf: (value: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
}) {
  const { label, options, nameOf, value, onChange } = props;
  return (
    <NativeSelect
      label={label}
      data={options.map(nameOf)}
      value={nameOf(value)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] ?? value)}
    />
  );
}

/** Only what was touched is sent, so that a change from another tab stays. */
export function PreferencesForm({ state }: { state: State }) {
  const [chosen, setChosen] = useState<Partial<Pick<State, 'simulated' | 'depth' | 'outlook'>>>({});
  const [typed, setTyped] = useState<Typed>({});
  const [saved, setSaved] = useState(false);
  const [, update] = useAutopilotUpdateMutation();
  const { attempt, busy, problem, refuse } = useAttempt();
  const shown = { ...state, ...chosen };

  async function save() {
    const input: AutopilotUpdateInput = { ...chosen };
    for (const { key, label, min, max, scale } of NUMBERS) {
      if (typed[key] === undefined) continue;
      const value = Number(typed[key]);
      if (typed[key] === '' || !(value >= min && value <= max))
        return void refuse(`“${label}” takes a number from ${min} to ${max}.`);
      input[key] = tidy(value / scale);
    }
    if (!(await attempt(() => update({ input })))) return;
    setChosen((now) => (now === chosen ? {} : now));
    setTyped((now) => (now === typed ? {} : now));
    setSaved(true);
    announce('Saved');
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <Stack gap="sm">
        <SimpleGrid cols={{ base: 1, xs: 2, lg: 4 }} spacing="sm" style={{ alignItems: 'end' }}>
          <Choice
            label="Account"
            options={[false, true]}
            nameOf={accountLabel}
            value={shown.simulated}
            onChange={(simulated) => setChosen({ ...chosen, simulated })}
          />
          <Choice
            label="Depth"
            options={['FAST', 'PRO', 'MAX'] as const}
            nameOf={(depth) => DEPTHS[depth]}
            value={shown.depth}
            onChange={(depth) => setChosen({ ...chosen, depth })}
          />
          <Choice
            label="Outlook"
            options={['DAY', 'WEEK', 'MONTH'] as const}
            nameOf={(outlook) => OUTLOOKS[outlook]}
            value={shown.outlook}
            onChange={(outlook) => setChosen({ ...chosen, outlook })}
          />
          {NUMBERS.map(({ key, label, scale }) => (
            <NumberInput
              key={key}
              label={label}
              hideControls
              maxLength={6}
              allowNegative={false}
              allowDecimal={scale > 1}
              value={typed[key] ?? tidy(state[key] * scale)}
              onChange={(value) => setTyped({ ...typed, [key]: value })}
            />
          ))}
        </SimpleGrid>
        {problem && (
          <Notice kind="failure" title="Nothing was saved">
            {problem}
          </Notice>
        )}
        <Needs scope="TRADE">
          <Group gap="sm">
            <Button type="submit" variant="default" aria-disabled={busy}>
              Save
            </Button>
            <Text size="sm" c="dimmed">
              {Object.keys({ ...chosen, ...typed }).length > 0 ? 'Not saved yet' : saved && 'Saved'}
            </Text>
          </Group>
        </Needs>
      </Stack>
    </form>
  );
}
