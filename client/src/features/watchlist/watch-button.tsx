import { Button } from '@mantine/core';
import { IconStar, IconStarFilled } from '@tabler/icons-react';
import type { Watching } from './use-watchlist.ts';

export function WatchButton({ symbol, watching }: { symbol: string; watching: Watching }) {
  const watched = watching.symbols?.includes(symbol) ?? false;
  const Star = watched ? IconStarFilled : IconStar;
  return (
    <Button
      variant="default"
      size="xs"
      leftSection={<Star size={14} aria-hidden />}
      onClick={() => void watching.watch(symbol, !watched)}
    >
      {watched ? 'Unwatch' : 'Watch'}
    </Button>
  );
}
