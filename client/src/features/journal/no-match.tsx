import { Button } from '@mantine/core';
import { IconFilterOff } from '@tabler/icons-react';
import { Empty } from '../../ui/empty.tsx';
import { useJournalView } from './use-journal-view.ts';

export function NoMatch({ noun }: { noun: string }) {
  const { clear } = useJournalView();
  const action = (
    <Button variant="default" onClick={clear}>
      Clear the filters
    </Button>
  );
  return (
    <Empty icon={IconFilterOff} title={`No ${noun} matches`} action={action}>
      A {noun} must match the search and every filter.
    </Empty>
  );
}
