import type { Instrument } from '../market/instrument.ts';
import {
  barsOnBasisOf,
  STALE_AFTER_MS,
  type Bar,
  type PriceHistory,
} from '../market/price-history.ts';
import { finishedBars, sessionOf } from '../market/sessions.ts';
import type { Sourced } from '../market/sourced.ts';
import { formatNumber } from '../text/formats.ts';
import { dayOf, daysBetween } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { FactOrigin, Figure } from './fact-writer.ts';

/** A price history as someone could have seen it at one instant. */
export interface KnownPrices {
  instrument: Instrument;
  /** Finished bars only, on the share basis of the last. */
  bars: Bar[];
  last: Bar;
  origin: FactOrigin;
  /** Why the last close may not be the price to trade at; null when it is current. */
  warning: string | null;
}

/** More than any figure reads, so that decades of history cost nothing. */
const KEPT_BARS = 600;

/** Null when no session had finished by then. */
export function pricesKnownAt(history: Sourced<PriceHistory>, asOf: Instant): KnownPrices | null {
  const { instrument, splits } = history.value;
  const finished = finishedBars(history.value, asOf).slice(-KEPT_BARS);
  const lastDate = finished.at(-1)?.date;
  const bars = lastDate === undefined ? [] : barsOnBasisOf(finished, splits, lastDate);
  const last = bars.at(-1);
  if (!last) return null;
  const closedAt = sessionOf(instrument, last.date).closesAt;
  const warning = warningAbout(history, last, closedAt, asOf);
  const origin = { source: history.source, asOf: closedAt, stale: warning !== null };
  return { instrument, bars, last, origin, warning };
}

function warningAbout(
  { value: { instrument, splits }, source, fallback }: Sourced<PriceHistory>,
  last: Bar,
  closedAt: Instant,
  asOf: Instant,
): string | null {
  if (asOf - closedAt > STALE_AFTER_MS) {
    const ageDays = daysBetween(last.date, dayOf(asOf, instrument.timeZone));
    return `The last close is from ${last.date}, ${ageDays} days before this decision.`;
  }
  const split = splits.find(
    ({ date }) => date > last.date && sessionOf(instrument, date).opensAt <= asOf,
  );
  if (split) {
    return `A ${formatNumber(split.ratio, 4)}-for-1 split took effect on ${split.date}. These prices are from before it.`;
  }
  return fallback ? `${source} failed. The close of ${last.date} is the last that it gave.` : null;
}

/** The figure, or else how much history it needs. */
export function orTooShort(value: number | null, needed: number, bars: readonly Bar[]): Figure {
  if (value !== null) return value;
  if (bars.length >= needed) return { unknown: 'Not defined for these prices' };
  return { unknown: `Needs ${needed} trading days; the history has ${bars.length}` };
}

/** A ratio of adjusted closes, which a later dividend rescales alike. */
export function changeOver(bars: readonly Bar[], tradingDays: number): Figure {
  const [from, to] = [bars.at(-tradingDays - 1), bars.at(-1)];
  const change = from && to ? to.adjustedClose / from.adjustedClose - 1 : null;
  return orTooShort(change, tradingDays + 1, bars);
}

/** How far the close is above a level, as a fraction of that level. */
export function gapTo(level: Figure, close: number): Figure {
  return typeof level === 'number' ? close / level - 1 : level;
}
