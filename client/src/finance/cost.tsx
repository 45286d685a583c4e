import type { TallyFragment } from '../api/generated.ts';
import { Money, Quantity } from './numbers.tsx';

const UNPRICED = 'A model has no known price, or reported no usage. LLM_PRICES sets a price.';

type Costed = Pick<TallyFragment, 'modelCalls' | 'cost' | 'costFloor'>;

/** What model calls cost. A floor of zero says nothing, so it too is unknown. */
export function Cost({ usage: { modelCalls, cost, costFloor } }: { usage: Costed }) {
  if (modelCalls === 0) return <span>No cost</span>;
  if (cost) return <Money value={cost} />;
  if (!costFloor || Number(costFloor.amount) === 0)
    return <span title={UNPRICED}>Cost unknown</span>;
  return (
    <span title={UNPRICED}>
      at least <Money value={costFloor} />
    </span>
  );
}

export function Tokens({
  usage,
  of,
}: {
  usage: TallyFragment;
  of: 'inputTokens' | 'outputTokens';
}) {
  const unknown = usage.modelCalls === 0 ? 'No call was made' : 'The endpoint reported no count';
  return <Quantity value={usage[of]} unknown={unknown} />;
}
