import { Progress, Stack, Text } from '@mantine/core';
import { useMay } from '../../api/access.tsx';
import {
  useBacktestCancelMutation,
  useBacktestResumeMutation,
  type BacktestStateFragment,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatDay } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { isActive } from '../../finance/vocabulary.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';

function standingOf({ status, reached }: BacktestStateFragment): string {
  if (status === 'QUEUED') return 'Waiting for its turn: backtests run one at a time.';
  if (!reached)
    return status === 'RUNNING' ? 'Reading the prices.' : 'It stopped before its first day.';
  return status === 'RUNNING'
    ? `It has reached ${formatDay(reached)}, and goes on if you leave this page.`
    : `It stopped after ${formatDay(reached)}. All below covers only that part of the period.`;
}

/** For a backtest that has not completed. */
export function BacktestProgress({ backtest }: { backtest: BacktestStateFragment }) {
  const { id, status, failure, resumable, doneCount, plannedCount } = backtest;
  const [, cancel] = useBacktestCancelMutation();
  const [, resume] = useBacktestResumeMutation();
  const { attempt, busy, problem } = useAttempt();
  const active = isActive(status);
  const action = useMay('RESEARCH') && (active || resumable) && (
    <BusyButton
      busy={busy}
      onClick={() => void (active ? attempt(() => cancel({ id })) : attempt(() => resume({ id })))}
    >
      {active ? 'Cancel' : 'Resume'}
    </BusyButton>
  );
  return (
    <Panel title="Progress" hint={standingOf(backtest)} aside={action}>
      <Stack gap="xs">
        <Progress
          value={Math.floor((100 * doneCount) / plannedCount)}
          animated={active}
          aria-label="Decisions made"
        />
        <Text size="sm">
          <Quantity value={doneCount} /> of <Quantity value={plannedCount} /> decisions
        </Text>
        {(problem ?? failure) && <Notice kind="failure">{problem ?? failure}</Notice>}
      </Stack>
    </Panel>
  );
}
