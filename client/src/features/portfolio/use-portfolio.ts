import { useFeedRevision } from '../../api/feed.tsx';
import { usePortfolioQuery, usePortfolioStatusQuery } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { useTicks } from '../../api/ticks.ts';

/** Prices move with no event. Each read asks the broker, so this stays far below Alpaca's limit. */
const REPRICE_MS = 30_000;

/** Two requests, so that a broker that hangs holds up only what it alone knows. */
export function usePortfolio(simulated: boolean) {
  const ticks = useTicks(REPRICE_MS);
  const alerts = useFeedRevision('THESIS_ALERT', 'DECISION');
  const variables = { simulated };
  return {
    status: useTradingRefresh(usePortfolioStatusQuery({ variables }), ticks),
    holdings: useTradingRefresh(usePortfolioQuery({ variables }), ticks + alerts),
  };
}
