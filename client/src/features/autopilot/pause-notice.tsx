import { Text } from '@mantine/core';
import { Needs } from '../../api/access.tsx';
import {
  useAutopilotResumeMutation,
  type AutopilotPauseReason,
  type AutopilotStateFragment,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatInstant } from '../../finance/dates.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';

const REASONS: Record<AutopilotPauseReason, { by: string; advice: string }> = {
  DRAWDOWN: {
    by: 'a fall in equity',
    advice: 'If you resume, the limit counts from the equity that the next session finds.',
  },
  DRIFT: {
    by: 'an order that Candor did not place',
    advice: 'Deal with that order first, or the next session will pause it again.',
  },
  FAILURES: { by: 'repeated failures', advice: 'Its sessions say what went wrong.' },
};

export function PauseNotice({ reason, message, at }: NonNullable<AutopilotStateFragment['pause']>) {
  const [, resume] = useAutopilotResumeMutation();
  const { attempt, busy, problem } = useAttempt();
  const { by, advice } = REASONS[reason];

  async function goOn() {
    // The button is about to go, and would take the focus with it.
    if (await attempt(() => resume({}))) document.querySelector('h1')?.focus();
  }

  return (
    <Notice
      kind="caution"
      title={`Paused by ${by} since ${formatInstant(at)}`}
      action={
        <Needs scope="TRADE">
          <BusyButton busy={busy} onClick={() => void goOn()}>
            Resume
          </BusyButton>
        </Needs>
      }
    >
      {message} While paused, it places no order and watches no stop. {advice}
      {problem && (
        <Text size="sm" fw={650}>
          Not resumed. {problem}
        </Text>
      )}
    </Notice>
  );
}
