import { useNavigate } from '@tanstack/react-router';
import { useMay } from '../api/access.tsx';
import {
  useDecideAgainMutation,
  useThesisAlertsDismissMutation,
  type WatchedDecisionFragment,
} from '../api/generated.ts';
import { useAttempt } from '../api/use-attempt.ts';
import { BusyButton } from '../ui/busy-button.tsx';
import { Problem } from '../ui/problem.tsx';

interface Props {
  decision: WatchedDecisionFragment;
  /** What the new run answers, and so dismisses. */
  alerts: readonly { id: string }[];
}

/** One click to a new run on the symbol, at the decision's depth and outlook. */
export function DecideAgain({ decision: { instrument, run }, alerts }: Props) {
  const [, start] = useDecideAgainMutation();
  const [, dismiss] = useThesisAlertsDismissMutation();
  const { attempt, busy, problem } = useAttempt();
  const navigate = useNavigate();
  if (!useMay('RESEARCH')) return null;

  async function decide() {
    const input = { symbols: [instrument.symbol], depth: run.depth, outlook: run.outlook };
    const result = await attempt(() => start({ input }));
    if (result?.__typename !== 'Run') return;
    void dismiss({ ids: alerts.map(({ id }) => id) });
    await navigate({ to: '/runs/$id', params: { id: result.id } });
  }

  return (
    <div>
      <BusyButton
        busy={busy}
        aria-label={`Analyze again: ${instrument.symbol}`}
        onClick={() => void decide()}
      >
        Analyze again
      </BusyButton>
      <Problem maw={280}>{problem}</Problem>
    </div>
  );
}
