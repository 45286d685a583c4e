import { useFeedRevision } from '../../api/feed.tsx';
import { usePortfolioQuery, usePortfolioStatusQuery } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { useAccountTick } from '../../finance/price-tick.ts';

/** Two requests, so that a broker that hangs holds up only what it alone knows. */
export function usePortfolio(simulated: boolean) {
  const ticks = useAccountTick();
  const alerts = useFeedRevision('THESIS_ALERT', 'DECISION');
  const variables = { simulated };
  return {
    status: useTradingRefresh(usePortfolioStatusQuery({ variables }), ticks),
    holdings: useTradingRefresh(usePortfolioQuery({ variables }), ticks + alerts),
  };
}
