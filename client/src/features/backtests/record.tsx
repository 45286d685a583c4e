import { useBacktestRecordQuery, type BacktestStateFragment } from '../../api/generated.ts';
import { RecordEvidence } from '../../finance/track-record/record-evidence.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { BacktestTag } from './backtest-tags.tsx';

/** For a backtest that has ended. */
export function BacktestRecord({ backtest: { id } }: { backtest: BacktestStateFragment }) {
  const query = useBacktestRecordQuery({ variables: { id } });
  return (
    <Loaded query={query} what="its record">
      {({ backtest }) =>
        backtest && <RecordEvidence record={backtest.trackRecord} tags={<BacktestTag />} />
      }
    </Loaded>
  );
}
