import { useParams } from '@tanstack/react-router';
import { useBacktestDecisionQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { DecisionPage } from '../features/backtests/decision-page.tsx';
import { MissingBacktest } from '../features/backtests/missing.tsx';
import { Facts } from '../features/decisions/facts.tsx';
import { Exchanges } from '../features/usage/model-calls.tsx';
import { Fold } from '../ui/fold.tsx';
import { Loaded } from '../ui/loaded.tsx';

export default function BacktestDecision() {
  const variables = useParams({ from: '/backtests/decisions/$id' });
  const query = useRefresh(useBacktestDecisionQuery({ variables }));
  return (
    <Loaded query={query} what="the decision" height={420}>
      {({ backtestDecision: decision }) =>
        decision ? (
          <DecisionPage decision={decision}>
            <Facts facts={decision.details?.reasoning?.facts ?? []} asOf={decision.asOf} />
            {decision.transcript.length > 0 && (
              <Fold name="prompts" label="Exact prompts and replies">
                <Exchanges calls={decision.transcript} />
              </Fold>
            )}
          </DecisionPage>
        ) : (
          <MissingBacktest />
        )
      }
    </Loaded>
  );
}
