import type { Action, AmountFragment, VerdictFragment } from '../../api/generated.ts';
import { Change, Money, Percent } from '../../finance/numbers.tsx';
import { Stat, Stats } from '../../ui/stats.tsx';

const CONFIDENCE_IN: Record<Action, string> = {
  BUY: 'Chance that it beats its benchmark in a month',
  HOLD: 'Chance that it ends a month within 2% of its benchmark',
  SELL: 'Chance that it trails its benchmark in a month',
};

export function TradePlan({ decision }: { decision: VerdictFragment }) {
  const { managerAction, finalAction, suggestedSize, finalSize, price, stop, target } = decision;
  const unknown = finalAction === 'HOLD' ? 'No trade' : 'Too little history';
  const distanceTo = (level: AmountFragment | null) =>
    level ? (
      <>
        <Change value={Number(level.amount) / Number(price.amount) - 1} /> from the close
      </>
    ) : (
      unknown
    );
  const cut = suggestedSize !== null && suggestedSize !== finalSize;
  const sizeHint = (
    <>
      {finalSize === null ? 'No trade' : 'Of equity'}
      {cut && (
        <>
          ; the manager asked for <Percent value={suggestedSize} />
        </>
      )}
    </>
  );
  return (
    <Stats>
      <Stat
        label={managerAction === finalAction ? 'Confidence' : `Confidence in ${managerAction}`}
        hint={CONFIDENCE_IN[managerAction]}
      >
        <Percent value={decision.confidence} decimals={0} />
      </Stat>
      <Stat label="Size" hint={sizeHint}>
        <Percent value={finalSize} unknown="No trade" />
      </Stat>
      <Stat label="Stop" hint={distanceTo(stop)}>
        <Money value={stop} unknown={unknown} />
      </Stat>
      <Stat label="Target" hint={distanceTo(target)}>
        <Money value={target} unknown={unknown} />
      </Stat>
    </Stats>
  );
}
