import { Button, Group, Text } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import { useEffect, useRef } from 'react';
import type { PageFragment } from '../api/generated.ts';
import { useReadingState } from './loaded.tsx';
import { listIn, listParameter, useSetSearch } from './url-state.ts';

// A cursor leads only onwards, so the URL keeps that of each page passed, for the way back.
const useTrail = () => listIn(useSearch({ strict: false }).after);

/** The variables that fetch the page which the URL names. */
export function usePage(size: number) {
  return { first: size, after: useTrail().at(-1) ?? null };
}

interface Props {
  size: number;
  /** False when the list is in some other order, which "Newer" and "Older" would misname. */
  newestFirst?: boolean;
  /** For a list far down its page, which would otherwise scroll out of sight at each turn. */
  keepScroll?: boolean;
  page: { totalCount: number; pageInfo: PageFragment };
}

/** A button that is really disabled would drop the focus on reaching the first or last page. */
function Turn({ label, open, onClick }: { label: string; open: boolean; onClick: () => void }) {
  return (
    <Button
      variant="default"
      size="xs"
      aria-disabled={!open}
      data-disabled={!open || undefined}
      onClick={open ? onClick : undefined}
    >
      {label}
    </Button>
  );
}

export function Pager({
  size,
  newestFirst = true,
  keepScroll,
  page: { totalCount, pageInfo },
}: Props) {
  const trail = useTrail();
  const setSearch = useSetSearch();
  const turnTo = (cursors: string[]) =>
    void setSearch({ after: listParameter(cursors) }, { push: true, keepScroll });
  // The rows that are still shown may be of another page or order, so their cursor cannot be used.
  const { fetching, failed } = useReadingState();
  const mayTurnOn = pageInfo.hasNextPage && !failed;
  const view = JSON.stringify(useSearch({ strict: false }));
  /** The view in which a turn is waiting for the answer. Leaving that view drops the turn. */
  const putOffIn = useRef<string | null>(null);
  function turnOn() {
    putOffIn.current = fetching ? view : null;
    if (!fetching && mayTurnOn) turnTo([...trail, pageInfo.endCursor ?? '']);
  }
  useEffect(() => {
    if (putOffIn.current === view) turnOn();
    else putOffIn.current = null;
  });
  if (trail.length === 0 && !pageInfo.hasNextPage && totalCount <= size) return null;
  return (
    <Group justify="space-between">
      <Text size="sm" c="dimmed">
        Page {trail.length + 1} of {Math.max(Math.ceil(totalCount / size), trail.length + 1)}
      </Text>
      <Group gap="xs">
        <Turn
          label={newestFirst ? 'Newer' : 'Previous'}
          open={trail.length > 0}
          onClick={() => turnTo(trail.slice(0, -1))}
        />
        <Turn label={newestFirst ? 'Older' : 'Next'} open={mayTurnOn} onClick={turnOn} />
      </Group>
    </Group>
  );
}
