import { Needs } from '../api/access.tsx';
import { BacktestForm } from '../features/backtests/backtest-form.tsx';
import { BacktestList } from '../features/backtests/backtest-list.tsx';
import { Page } from '../ui/page.tsx';

export default function Backtests() {
  return (
    <Page
      title="Backtests"
      lead="What the desk would have done in the past, beside plain baselines with the same costs."
    >
      <Needs scope="RESEARCH">
        <BacktestForm />
      </Needs>
      <BacktestList />
    </Page>
  );
}
