import type { BacktestRowFragment } from '../../api/generated.ts';
import { RulesTag, SimulatedTag } from '../../finance/labels.tsx';
import { Tag } from '../../ui/tag.tsx';

export function BacktestTag() {
  return (
    <Tag
      label="Backtest"
      tone="violet"
      title="Decided under a past clock. It is no part of the real record."
    />
  );
}

export function EngineTags({
  backtest,
}: {
  backtest: Pick<BacktestRowFragment, 'engine' | 'simulated'>;
}) {
  return (
    <>
      {backtest.engine === 'MODEL' ? <Tag label="Model" /> : <RulesTag engine="RULES" />}
      <SimulatedTag simulated={backtest.simulated} />
    </>
  );
}
