import type { Memory } from '../memories/memory.ts';
import type { Day } from '../time/day.ts';
import { DAY_MS } from '../time/instant.ts';

export const WEEK_MS = 7 * DAY_MS;

/** From this warning of a week on, the coach says how many there were, and is firmer. */
export const FIRM_FROM = 3;

/** More would crowd the move out of a small context. */
const MAX_RECALLED = 3;

interface CoachedMove {
  symbol: string;
  date: Day;
}

/** A memory of coaching, with what it was about. */
export interface CoachingMemory extends Memory {
  move: CoachedMove;
  warned: boolean;
}

export interface EarlierCoaching {
  /** The best match first. */
  recalled: Memory[];
  /** On other moves, in the week before. */
  warnings: number;
}

export const NO_EARLIER_COACHING: EarlierCoaching = { recalled: [], warnings: 0 };

/** One for each move, and one more if a later look at that move is the first to warn. */
export function memoryKeyOf({ symbol, date }: CoachedMove, warned: boolean): string {
  return `${warned ? 'warning' : 'coaching'} ${symbol} ${date}`;
}

/**
 * A move that was coached before keeps its place: what came after that time is not earlier. Advice
 * on a later move counts as a warning, but is not recalled, since it would be hindsight.
 */
export function earlierCoaching(
  move: CoachedMove,
  { matching, week }: Record<'matching' | 'week', readonly CoachingMemory[]>,
  ownId: string | null,
): EarlierCoaching {
  const isEarlier = ({ id, move: { symbol, date } }: CoachingMemory) =>
    (symbol !== move.symbol || date !== move.date) && (ownId === null || id < ownId);
  const warnings = week.filter((memory) => memory.warned && isEarlier(memory));
  const candidates = new Map([...matching, ...warnings].map((memory) => [memory.id, memory]));
  const recalled = [...candidates.values()].filter(
    (memory) => isEarlier(memory) && memory.move.date <= move.date,
  );
  return { recalled: recalled.slice(0, MAX_RECALLED), warnings: warnings.length };
}
