import { lastSessionDay } from '../market/calendar.ts';
import type { Instrument } from '../market/instrument.ts';
import { STALE_AFTER_MS } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { QUOTE_DELAY_MS } from '../orders/pricing.ts';
import type { Day } from '../time/day.ts';
import { HOUR_MS, type Instant } from '../time/instant.ts';
import type { Work } from '../work/work.ts';
import { nextLookAt } from './looks.ts';
import { arrivalOf, dateSighting, priceSighting, type SeenPrices } from './sightings.ts';
import type { Span } from './span.ts';
import { isExit, type Sighting, type Trigger } from './triggers.ts';

export interface Watched {
  instrument: Instrument;
  asOf: Instant;
  priceDate: Day;
  span: Span;
  held: boolean;
  /** A buy of it is waiting, whose fill would keep it open. */
  buying: boolean;
  /** Those that have not been met. */
  waiting: Trigger[];
  /** The time of the latest price of the last look; null before the first. */
  pricedAt: Instant | null;
}

export interface Review {
  met: { trigger: Trigger; sighting: Sighting }[];
  /** Null when nothing more can come of it. */
  dueAt: Instant | null;
}

/** An outage, or a close that is late, is asked about again this often, and for this long. */
const RETRY_MS = HOUR_MS;
const LATE_CLOSE_MS = 6 * HOUR_MS;

export const watchedUntil = (trigger: Trigger, span: Span) =>
  isExit(trigger) ? span.until : span.conditionsUntil;

/** Whether a price that no look has seen could still meet a trigger. */
export function needsPrices({ waiting, span, asOf, pricedAt }: Watched): boolean {
  return waiting.some(
    (trigger) => trigger.level !== null && watchedUntil(trigger, span) > (pricedAt ?? asOf),
  );
}

/** The time of the last bar's close, or of its latest price. Null with no bars. */
export function latestPriceAt({ history, takenAt }: SeenPrices): Instant | null {
  const last = history.bars.at(-1);
  if (!last) return null;
  const { closesAt } = sessionOf(history.instrument, last.date);
  // An unfinished bar is never the close, however late it was taken.
  return last.unfinished ? Math.min(takenAt, closesAt - 1) : closesAt;
}

/** The close of the last session, if it is overdue and the prices do not reach it. */
export function missingClose(instrument: Instrument, pricedAt: Instant | null, now: Instant) {
  const day = lastSessionDay(instrument, now - QUOTE_DELAY_MS);
  const { closesAt } = sessionOf(instrument, day);
  return (pricedAt ?? 0) < closesAt ? { day, closesAt } : null;
}

function dueAfter(watched: Watched, prices: SeenPrices | null, now: Instant): Instant | null {
  const { instrument, span, asOf, waiting } = watched;
  const pricedAt = (prices && latestPriceAt(prices)) ?? watched.pricedAt;
  const missing = needsPrices({ ...watched, pricedAt })
    ? missingClose(instrument, pricedAt, Math.min(now, span.until + QUOTE_DELAY_MS))
    : null;
  const over = now >= span.until + (missing ? STALE_AFTER_MS : QUOTE_DELAY_MS);
  if (over && !watched.buying) return null;
  const retry = missing && (!prices || now - missing.closesAt < LATE_CLOSE_MS);
  const dates = waiting.flatMap(({ date }) =>
    date === null ? [] : arrivalOf(date, asOf, instrument.timeZone),
  );
  return Math.min(
    nextLookAt(instrument, now, watched.held),
    retry ? now + RETRY_MS : Infinity,
    ...dates.filter((at) => at > now),
  );
}

/** Holds a decision against all that has happened since it was made. Dates need no prices. */
export function* review(watched: Watched, prices: SeenPrices | null, now: Instant): Work<Review> {
  const { instrument, asOf, priceDate, span, pricedAt } = watched;
  const met: Review['met'] = [];
  for (const trigger of watched.waiting) {
    // Indicators are slow to work out, so they go back only as far as a source mends its bars.
    const from = trigger.kind === 'RSI14' || trigger.kind === 'MACD_HISTOGRAM' ? pricedAt : null;
    const stretch = {
      asOf: from === null ? asOf : Math.max(asOf, from - STALE_AFTER_MS),
      priceDate,
      until: Math.min(now, watchedUntil(trigger, span)),
    };
    const sighting =
      dateSighting(trigger, stretch, instrument.timeZone) ??
      (prices && (yield* priceSighting(trigger, stretch, prices)));
    if (sighting) met.push({ trigger, sighting });
  }
  return { met, dueAt: dueAfter(watched, prices, now) };
}
