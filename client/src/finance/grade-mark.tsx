import { Text } from '@mantine/core';
import type { GradeMarkFragment } from '../api/generated.ts';
import { Change } from './numbers.tsx';
import { Tag } from '../ui/tag.tsx';

/** A call's grade in a few words. Nothing while its window is open. */
export function GradeMark({ call }: { call: GradeMarkFragment | null }) {
  if (!call) return null;
  const { grade, pending, provedRight } = call;
  if (grade) {
    return (
      <Text span size="xs" c="dimmed">
        {grade.alpha === null ? 'returned' : `${provedRight ? 'right' : 'wrong'}, alpha`}{' '}
        <Change value={grade.alpha ?? grade.realizedReturn} />
      </Text>
    );
  }
  if (!pending || pending.kind === 'WINDOW_OPEN') return null;
  const label = pending.kind === 'PRICES_ENDED' ? 'Prices ended' : 'Grade awaits prices';
  return <Tag tone="amber" label={label} title={pending.reason} />;
}
