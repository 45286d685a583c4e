import { DAY_MS, type Instant } from '../time/instant.ts';
import type { TimeWindow } from './article.ts';

/** An analyst's week, and a move after a long weekend, both fit. */
const RECENT_MS = 9 * DAY_MS;
/** A busy company's latest articles fill a reply, so an earlier window is asked for by its dates. */
const PRESENT_MS = 1.5 * DAY_MS;
/** Longer than any vendor's delay. */
const SETTLED_AFTER_MS = DAY_MS;

/** Holds `1y` and `ytd` in a leap year. */
const YEAR_MS = 367 * DAY_MS;

/** Begins the subject of each cached answer that is not one for each symbol, so that old ones can go. */
export const ONE_OFF = 'one-off ';

export interface Span extends TimeWindow {
  /** RECENT is the same request for every window near the present. SETTLED can no longer change. */
  kind: 'RECENT' | 'OPEN' | 'SETTLED';
}

/** Whole days in UTC around the window, so that a window which slides with the clock is one request. */
export function wholeDays({ from, to }: TimeWindow): TimeWindow {
  return {
    from: Math.floor(Math.max(0, from) / DAY_MS) * DAY_MS,
    to: (Math.floor(to / DAY_MS) + 1) * DAY_MS,
  };
}

/** Long windows that end together become one of two: a year, or all time. */
export function roundedUp({ from, to }: TimeWindow): TimeWindow {
  if (to - from < RECENT_MS) return { from, to };
  return { from: to - from <= YEAR_MS ? to - YEAR_MS : 0, to };
}

/** What to ask a vendor for. */
export function spanFor(window: TimeWindow, realNow: Instant): Span {
  if (window.to > realNow - PRESENT_MS && window.from >= realNow - RECENT_MS) {
    return { kind: 'RECENT', ...wholeDays({ from: realNow - RECENT_MS, to: realNow }) };
  }
  const days = wholeDays(window);
  return { kind: days.to + SETTLED_AFTER_MS < realNow ? 'SETTLED' : 'OPEN', ...days };
}
