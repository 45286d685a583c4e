import { useSearch } from '@tanstack/react-router';
import { useDesk } from '../../api/desk.ts';
import type { RecordKind } from '../../api/generated.ts';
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

/** The one in the URL, or else the one that this profile and clock add to. */
export function useRecordKind(): RecordKind {
  const { record } = useSearch({ from: '/track-record' });
  const { profile } = useSession();
  const { practice } = useDesk();
  return record ?? (profile === 'demo' ? 'SIMULATED' : practice ? 'PRACTICE' : 'REAL');
}
