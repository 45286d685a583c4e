import type { Action, AmountFragment, VerdictFragment } from '../../api/generated.ts';
import { isAvoid } from '../../finance/call.ts';
import { RIGHT_WHEN } from '../../finance/grade-mark.tsx';
import { Money, Percent } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { Stat, Stats } from '../../ui/stats.tsx';

function confidenceHint({ managerAction, instrument, call }: VerdictFragment): string {
  const span = call ? counted(call.windowDays, 'trading day') : 'its grade window';
  return `That it ${RIGHT_WHEN[managerAction]} ${instrument.benchmarkSymbol ?? 'its market'} in ${span}`;
}

const SIZE_MEANINGS: Record<Action, string> = {
  BUY: 'Of your account',
  HOLD: 'No trade',
  SELL: 'Of your account, to sell if you hold it. Never a short',
};

export function TradePlan({ decision }: { decision: VerdictFragment }) {
  const { managerAction, finalAction, suggestedSize, finalSize, price } = decision;
  const avoid = isAvoid(decision);
  const { stop, target } = avoid ? { stop: null, target: null } : decision;
  const unknown = finalAction === 'HOLD' || avoid ? 'No trade' : 'Too little history';
  // Not a `Change`: for a SELL, the colours of gain and loss would be the wrong way round.
  const distanceTo = (level: AmountFragment | null) =>
    level ? (
      <>
        <Percent value={Math.abs(Number(level.amount) / Number(price.amount) - 1)} />{' '}
        {Number(level.amount) > Number(price.amount) ? 'above' : 'below'} the close
      </>
    ) : (
      unknown
    );
  const cut = suggestedSize !== null && suggestedSize !== finalSize;
  const sizeHint = (
    <>
      {avoid ? 'Nothing to sell, and never a short' : SIZE_MEANINGS[finalAction]}
      {cut && !avoid && (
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
        hint={confidenceHint(decision)}
      >
        <Percent value={decision.confidence} decimals={0} />
      </Stat>
      <Stat label="Size" hint={sizeHint}>
        <Percent value={avoid ? null : finalSize} unknown="No trade" />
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
