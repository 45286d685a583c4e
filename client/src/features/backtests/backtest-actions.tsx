import { useNavigate } from '@tanstack/react-router';
import { Needs } from '../../api/access.tsx';
import { useBacktestDeleteMutation, type BacktestStateFragment } from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { listParameter } from '../../ui/url-state.ts';

const inPerCent = (fraction: number) => String(Number((100 * fraction).toFixed(6)));

export function BacktestActions({ backtest }: { backtest: BacktestStateFragment }) {
  const { id, symbols, from, to, step, engine, depth, outlook, news, finishedAt } = backtest;
  const [, remove] = useBacktestDeleteMutation();
  const navigate = useNavigate();
  const costs = {
    commission: inPerCent(backtest.commission),
    slippage: inPerCent(backtest.slippage),
  };
  const search = {
    symbols: listParameter(symbols),
    from,
    to,
    step,
    engine,
    depth,
    outlook,
    news: String(news),
    ...costs,
  };

  async function deleteIt(): Promise<string | null> {
    const refusal = refusalIn(await remove({ id }));
    if (refusal === null) await navigate({ to: '/backtests' });
    return refusal;
  }

  return (
    <Needs scope="RESEARCH">
      <LinkButton to="/backtests" search={search} variant="default" size="xs">
        Edit and rerun
      </LinkButton>
      {finishedAt && (
        <ConfirmButton
          label="Delete"
          question="Delete this backtest?"
          confirm="Delete it"
          onConfirm={deleteIt}
        >
          Its decisions and its report go. What it spent on models still counts.
        </ConfirmButton>
      )}
    </Needs>
  );
}
