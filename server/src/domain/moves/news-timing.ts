import type { Instrument } from '../market/instrument.ts';
import { sessionOf } from '../market/sessions.ts';
import type { TimeWindow } from '../news/article.ts';
import type { Day } from '../time/day.ts';
import { HOUR_MS, type Instant } from '../time/instant.ts';

/** Hours before the session that moved, and the score there. Older news is in the price already. */
const FRESH = { hours: 2, score: 1 };
const DAY_OLD = { hours: 24, score: 0.3 };
const OLDEST = { hours: 72, score: 0.2 };

/**
 * The time over which a day's move built up. It starts at the previous close, because news from
 * overnight or a weekend cannot be traded on before this session. It ends at the close, or now.
 */
export function moveWindow(
  instrument: Instrument,
  days: { previousDay: Day; day: Day },
  now: Instant,
): TimeWindow {
  return {
    from: sessionOf(instrument, days.previousDay).closesAt,
    to: Math.min(now, sessionOf(instrument, days.day).closesAt),
  };
}

/** When the articles that could have caused the move were published. */
export function causeWindow(move: TimeWindow): TimeWindow {
  return { from: move.from - OLDEST.hours * HOUR_MS, to: move.to };
}

export function temporalScore(publishedAt: Instant | null, move: TimeWindow): number {
  if (publishedAt === null || publishedAt > move.to) return 0;
  const hours = (move.from - publishedAt) / HOUR_MS;
  if (hours <= FRESH.hours) return FRESH.score;
  if (hours > DAY_OLD.hours) return hours <= OLDEST.hours ? OLDEST.score : 0;
  const aged = (hours - FRESH.hours) / (DAY_OLD.hours - FRESH.hours);
  return FRESH.score - aged * (FRESH.score - DAY_OLD.score);
}
