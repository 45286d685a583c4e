import { useFeedRevision, useFeedRevisionWhile } from '../../api/feed.tsx';
import { useHeldAnomaliesQuery, useHeldMovesQuery } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useTicks } from '../../api/ticks.ts';
import { SHOWN, useFirstRecentDay, useRecentDays } from './use-today.ts';

/** Prices move with no event, but each look may ask a source about every holding. */
const MEASURE_EVERY_MS = 15 * 60_000;

/**
 * The newsletter's unread cards on holdings, and their unusual days that have no card yet. They are
 * read apart from the rest of the page, which should wait for no source and no long trading record.
 */
export function useHeldMoves() {
  const cards = useRecordRefresh(
    useHeldMovesQuery({ variables: { first: SHOWN, from: useFirstRecentDay() } }),
    useFeedRevision('MOVE', 'SCAN', 'NEWSLETTER'),
  );
  const measured = useHeldAnomaliesQuery({ variables: { days: useRecentDays() } });
  const page = cards[0].data?.newsletter;
  const found = measured[0].data?.heldAnomalies;
  const withoutCard = found?.anomalies.filter(({ onRecord }) => !onRecord) ?? [];
  // A new move matters here only to a day that still lacks its card.
  const moves = useFeedRevisionWhile(measured[0].fetching || withoutCard.length > 0, 'MOVE');
  useRecordRefresh(measured, useTicks(MEASURE_EVERY_MS) + moves);
  return {
    failed: [cards, measured].find(([{ error }]) => error)?.[0].error,
    /** Unknown until both have answered. */
    total: page && found && page.totalCount + withoutCard.length,
    cards: page?.nodes ?? [],
    withoutCard,
    unchecked: found?.uncheckedSymbols ?? [],
  };
}

export type HeldMoves = ReturnType<typeof useHeldMoves>;
