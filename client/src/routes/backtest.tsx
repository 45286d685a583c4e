import { useParams } from '@tanstack/react-router';
import { useFeedRevision } from '../api/feed.tsx';
import { useBacktestQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { BacktestReport } from '../features/backtests/backtest-report.tsx';
import { MissingBacktest } from '../features/backtests/missing.tsx';
import { Loaded } from '../ui/loaded.tsx';

export default function Backtest() {
  const variables = useParams({ from: '/backtests/$id' });
  const query = useRefresh(useBacktestQuery({ variables }), useFeedRevision('BACKTEST'));
  return (
    <Loaded query={query} what="the backtest" height={420}>
      {({ backtest }) => (backtest ? <BacktestReport backtest={backtest} /> : <MissingBacktest />)}
    </Loaded>
  );
}
