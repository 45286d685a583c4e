import { Button, Group, NativeSelect, NumberInput, SimpleGrid, Switch, Text } from '@mantine/core';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import {
  useNewsroomUpdateMutation,
  type ChoicesFragment,
  type EvidenceStrength,
  type NewsroomChoicesQuery,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { announce } from '../../ui/announcer.tsx';
import { Editable } from '../../ui/editable.tsx';
import { Form } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { PersonaChoice } from './persona-choice.tsx';
import { useChoices } from './use-choices.ts';

const BARS: { label: string; strength: EvidenceStrength | null }[] = [
  { label: 'Strong evidence', strength: 'STRONG' },
  { label: 'Moderate or strong evidence', strength: 'MODERATE' },
  { label: 'Any evidence, however weak', strength: 'WEAK' },
  { label: 'Any unusual move', strength: null },
];

type Counts = 'intervalMinutes' | 'dailyMoveLimit';
/** Only what was touched is sent, so that another manager's changes to the rest stay. */
type Edits = Partial<
  Omit<ChoicesFragment, Counts | '__typename'> & Record<Counts, number | string>
>;

const countIn = (typed: number | string | undefined) =>
  typed === undefined ? undefined : Number(typed);

function ChoicesForm({ newsroom, personas }: NewsroomChoicesQuery) {
  const [edits, setEdits] = useState<Edits>({});
  const [saved, setSaved] = useState(false);
  const [, update] = useNewsroomUpdateMutation();
  const { attempt, busy, problem, refuse } = useAttempt();
  const choices = { ...newsroom, ...edits };
  const edit = (change: Edits) => setEdits((before) => ({ ...before, ...change }));
  const whole = { allowDecimal: false, allowNegative: false, hideControls: true, maxLength: 6 };

  async function save() {
    const { intervalMinutes, dailyMoveLimit } = edits;
    if (intervalMinutes === '' || dailyMoveLimit === '')
      return void refuse('Fill in both numbers.');
    const input = {
      ...edits,
      intervalMinutes: countIn(intervalMinutes),
      dailyMoveLimit: countIn(dailyMoveLimit),
    };
    if (!(await attempt(() => update({ input })))) return;
    setEdits((now) => (now === edits ? {} : now));
    setSaved(true);
    announce('Saved');
  }

  return (
    <Form onSubmit={save}>
      <Switch
        label="Scan on a schedule, in each market’s hours"
        checked={choices.scheduled}
        onChange={({ currentTarget }) => edit({ scheduled: currentTarget.checked })}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <NumberInput
          {...whole}
          label="Minutes between scans"
          value={choices.intervalMinutes}
          onChange={(intervalMinutes) => edit({ intervalMinutes })}
        />
        <NumberInput
          {...whole}
          label="Moves with drafts, per day"
          value={choices.dailyMoveLimit}
          onChange={(dailyMoveLimit) => edit({ dailyMoveLimit })}
        />
      </SimpleGrid>
      <NativeSelect
        label="Write drafts on"
        data={BARS.map(({ label }) => label)}
        value={BARS.find(({ strength }) => strength === choices.leastStrength)?.label}
        onChange={({ currentTarget }) =>
          edit({ leastStrength: BARS[currentTarget.selectedIndex]?.strength ?? null })
        }
      />
      <PersonaChoice
        label="Default personas"
        personas={personas}
        value={choices.personas}
        onChange={(keys) => edit({ personas: keys })}
      />
      {problem && (
        <Notice kind="failure" title="Nothing was saved">
          {problem}
        </Notice>
      )}
      <Needs scope="NEWSROOM">
        <Group gap="sm">
          <Button type="submit" variant="default" aria-disabled={busy}>
            Save
          </Button>
          <Text size="sm" c="dimmed">
            {Object.keys(edits).length > 0 ? 'Not saved yet' : saved && 'Saved'}
          </Text>
        </Group>
      </Needs>
    </Form>
  );
}

export function ChoicesPanel() {
  return (
    <Panel title="Schedule and drafts" hint="When scans run, and which of their moves get drafts.">
      <Loaded query={useChoices()} what="the choices" height={280}>
        {(data) => (
          <Editable scope="NEWSROOM">
            <ChoicesForm {...data} />
          </Editable>
        )}
      </Loaded>
    </Panel>
  );
}
