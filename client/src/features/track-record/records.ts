import { useSearch } from '@tanstack/react-router';
import { useDesk } from '../../api/desk.ts';
import { useFeedRevision } from '../../api/feed.tsx';
import { useRecordSizesQuery, type RecordKind } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useSession } from '../../api/session.tsx';
import type { Look } from '../../ui/tag.tsx';

export const RECORDS: Record<RecordKind, Look & { meaning: string }> = {
  REAL: {
    label: 'Real',
    tone: 'accent',
    meaning: 'Calls on real symbols, each recorded before its outcome began.',
  },
  REPLAY: {
    label: 'Replays',
    tone: 'violet',
    meaning:
      'Calls made after their outcome had begun. You chose the dates, and a model may remember them, so they prove little.',
  },
  PRACTICE: {
    label: 'Practice',
    tone: 'violet',
    meaning:
      'Calls made under the practice clock that is running now. A model may remember the period.',
  },
  SIMULATED: {
    label: 'Simulated',
    tone: 'teal',
    meaning: 'Calls on the demo market. Its prices are made up, so they say nothing of real ones.',
  },
};

export const useRecordSizes = () => useRefresh(useRecordSizesQuery(), useFeedRevision('DECISION'));

/**
 * The one in the URL, or else the one that this profile and clock add to, unless only another has
 * calls. Undefined until that is known.
 */
export function useRecordKind(): RecordKind | undefined {
  const { record } = useSearch({ from: '/track-record' });
  const { profile } = useSession();
  const usual = useDesk().practice ? 'PRACTICE' : 'REAL';
  const [{ data: sizes, error }] = useRecordSizes();
  if (record) return record;
  if (profile === 'demo') return 'SIMULATED';
  if (!sizes) return error && usual;
  const candidates = [usual, 'SIMULATED', 'REPLAY'] as const;
  return candidates.find((kind) => sizes[kind].totalCount > 0) ?? usual;
}
