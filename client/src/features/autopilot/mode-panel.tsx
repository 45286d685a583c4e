import { Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Needs } from '../../api/access.tsx';
import {
  useAutopilotUpdateMutation,
  type AutopilotMode,
  type AutopilotStateFragment as State,
} from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Percent } from '../../finance/numbers.tsx';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { colorOf } from '../../ui/theme.ts';
import { AdvanceButton } from './advance-button.tsx';
import { accountName, lookOfState, MODES } from './autopilot-words.ts';
import { RecordVerdict } from './record-verdict.tsx';

function scheduleOf({ nextSessionAt, marketOpen }: State): string {
  const next = nextSessionAt
    ? `Next session: ${formatInstant(nextSessionAt)}.`
    : 'No session is planned.';
  return `${next} The market is ${marketOpen ? 'open' : 'closed'}.`;
}

function ModeButtons({ mode, simulated, minConfidence, maxDrawdown }: State) {
  const [, update] = useAutopilotUpdateMutation();
  const { attempt, busy, problem } = useAttempt();

  async function set(wanted: AutopilotMode) {
    if (await attempt(() => update({ input: { mode: wanted } })))
      announce(`Autopilot: ${MODES[wanted].label}`);
  }

  const trade = async () => refusalIn(await update({ input: { mode: 'TRADING' } }));
  const off = mode === 'OFF';
  return (
    <>
      <Group gap="xs">
        <BusyButton busy={busy} onClick={() => void set(off ? 'DRY_RUN' : 'OFF')}>
          {off ? 'Schedule dry runs' : 'Switch off'}
        </BusyButton>
        {mode === 'TRADING' ? (
          <BusyButton busy={busy} onClick={() => void set('DRY_RUN')}>
            Back to dry runs
          </BusyButton>
        ) : (
          <ConfirmButton
            label="Let it trade"
            question="Let the autopilot place paper orders?"
            confirm="Start trading"
            onConfirm={trade}
          >
            It will trade {accountName(simulated)} without asking: it buys at a confidence of{' '}
            <Percent value={minConfidence} /> or more, and may sell anything that the account holds.
            It pauses after a fall of <Percent value={maxDrawdown} />. No real money moves.
          </ConfirmButton>
        )}
      </Group>
      {problem && (
        <Notice kind="failure" title="Nothing was changed">
          {problem}
        </Notice>
      )}
    </>
  );
}

export function ModePanel({ state }: { state: State }) {
  const { label, tone } = lookOfState(state);
  return (
    <Panel title="State" untitled>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="lg">
        <Stack gap={6}>
          <Title order={2} fz={28} lh={1.1} c={colorOf(tone)}>
            {label}
          </Title>
          <Text size="sm">
            {state.pause ? 'It waits for you to resume it.' : MODES[state.mode].meaning} It works on{' '}
            <Link to="/portfolio" search={{ account: state.simulated ? 'demo' : 'real' }}>
              {accountName(state.simulated)}
            </Link>
            .
          </Text>
          <Text size="sm" c="dimmed" mb={6}>
            {scheduleOf(state)}
          </Text>
          <Needs scope="TRADE">
            <ModeButtons {...state} />
          </Needs>
          <AdvanceButton {...state} />
        </Stack>
        <RecordVerdict simulated={state.simulated} />
      </SimpleGrid>
    </Panel>
  );
}
