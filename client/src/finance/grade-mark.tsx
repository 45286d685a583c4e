import { Text } from '@mantine/core';
import type { Action, GradeMarkFragment } from '../api/generated.ts';
import { Tag } from '../ui/tag.tsx';
import { Change, Percent } from './numbers.tsx';

/** What a stock must do, beside its benchmark, for each call to prove right. */
export const RIGHT_WHEN: Record<Action, string> = {
  BUY: 'beats',
  HOLD: 'ends within 2% of',
  SELL: 'trails',
};

interface AlphaProps {
  alpha: number;
  benchmark: string | null;
}

/** Not a `Change`, whose colour of loss would sit beside a SELL that proved right. */
export function AlphaInWords({ alpha, benchmark }: AlphaProps) {
  return (
    <>
      {alpha > 0 ? 'beat' : 'trailed'} {benchmark ?? 'its benchmark'} by{' '}
      <Percent value={Math.abs(alpha)} />
    </>
  );
}

/** A call's grade in a few words. Nothing while its window is open. */
export function GradeMark({ call }: { call: GradeMarkFragment | null }) {
  if (!call) return null;
  const { grade, pending, provedRight, managerAction, finalAction } = call;
  if (grade?.alpha === null) {
    return (
      <Text span size="xs" c="dimmed">
        Returned <Change value={grade.realizedReturn} />
      </Text>
    );
  }
  if (grade) {
    const outcome = provedRight ? 'Right' : 'Wrong';
    const rule = `A ${managerAction} is right when the stock ${RIGHT_WHEN[managerAction]} its benchmark.`;
    return (
      <Text span size="xs" c="dimmed" title={rule}>
        <b>{managerAction === finalAction ? outcome : `${outcome} to ${managerAction}`}</b>:{' '}
        <AlphaInWords alpha={grade.alpha} benchmark={grade.benchmark} />
      </Text>
    );
  }
  if (!pending || pending.kind === 'WINDOW_OPEN') return null;
  const label = pending.kind === 'PRICES_ENDED' ? 'Prices ended' : 'Grade awaits prices';
  return <Tag tone="amber" label={label} title={pending.reason} />;
}
