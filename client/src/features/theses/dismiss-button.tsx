import { useMay } from '../../api/access.tsx';
import { useThesisAlertsDismissMutation } from '../../api/generated.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Problem } from '../../ui/problem.tsx';

/** With no id, it dismisses every alert. */
export function DismissButton({ id, label }: { id?: string; label?: string }) {
  const [, dismiss] = useThesisAlertsDismissMutation();
  const { attempt, busy, problem } = useAttempt();
  if (!useMay('RESEARCH')) return null;
  return (
    <div>
      <BusyButton
        busy={busy}
        aria-label={label}
        onClick={() => void attempt(() => dismiss({ ids: id ? [id] : null }))}
      >
        {id ? 'Dismiss' : 'Dismiss all'}
      </BusyButton>
      <Problem>{problem}</Problem>
    </div>
  );
}
