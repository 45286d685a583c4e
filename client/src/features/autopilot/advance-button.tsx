import { useMay } from '../../api/access.tsx';
import { useDesk } from '../../api/desk.ts';
import {
  useClockAdvanceMutation,
  type AutopilotStateFragment as State,
} from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatInstant } from '../../finance/dates.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Notice } from '../../ui/notice.tsx';

/** A practice's steps keep the time of day, so from an evening they miss every session. */
export function AdvanceButton({ nextSessionAt: to, activeSession }: State) {
  const { practice } = useDesk();
  const [, clockAdvance] = useClockAdvanceMutation();
  const { attempt, busy, problem } = useAttempt();
  if (!useMay('ADMIN_OR_LOCAL') || !practice || !to) return null;

  async function advance() {
    const result = await attempt(() => clockAdvance({ to }));
    if (result?.__typename === 'Desk') announce(`Market time is now ${formatInstant(result.now)}`);
  }

  return (
    <>
      <div>
        <BusyButton busy={busy || activeSession !== null} onClick={() => void advance()}>
          Advance to the next session
        </BusyButton>
      </div>
      {problem && (
        <Notice kind="failure" title="The clock was not moved">
          {problem}
        </Notice>
      )}
    </>
  );
}
