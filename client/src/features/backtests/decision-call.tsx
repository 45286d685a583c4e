import type { BacktestCallFragment } from '../../api/generated.ts';
import { CallTag } from '../../finance/labels.tsx';
import { Tag } from '../../ui/tag.tsx';

export function DecisionCall({
  decision: { managerAction, finalAction },
}: {
  decision: BacktestCallFragment;
}) {
  if (!managerAction || !finalAction) return <Tag label="Failed" tone="loss" />;
  return <CallTag managerAction={managerAction} finalAction={finalAction} riskFlags={[]} />;
}

export function whyNoAlpha({ failure, pending }: BacktestCallFragment): string {
  return failure ? 'A failure is not graded' : (pending ?? 'There is no benchmark');
}
