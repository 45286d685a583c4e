import type { Decision } from '../decisions/decision.ts';
import { indicatorsOf, macdHistogramOf, type Indicators } from '../market/indicators.ts';
import { asTradedFactor, type Bar, type PriceHistory } from '../market/price-history.ts';
import { sessionOf } from '../market/sessions.ts';
import { Exact, toPrice } from '../money/exact.ts';
import { priceOnBasis } from '../orders/pricing.ts';
import { addDays, dayOf, instantOf, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import type { Work } from '../work/work.ts';
import { isExit, type Reading, type Sighting, type Trigger } from './triggers.ts';

/** Only what came after `asOf`, and by `until`, counts. Levels are on the share basis of `priceDate`. */
export interface Stretch extends Pick<Decision, 'asOf' | 'priceDate'> {
  until: Instant;
}

export interface SeenPrices {
  history: PriceHistory;
  /** When an unfinished bar was taken. */
  takenAt: Instant;
}

const INDICATOR_DIGITS = 6;

const INDICATORS: Partial<
  Record<Trigger['kind'], { of(indicators: Indicators): number | null; inPrice: boolean }>
> = {
  RSI14: { of: ({ rsi14 }) => rsi14, inPrice: false },
  MACD_HISTOGRAM: { of: macdHistogramOf, inPrice: true },
};

/** The day's start, or its end for a decision of that very day, which knew that it had come. */
export function arrivalOf(date: Day, asOf: Instant, timeZone: string): Instant {
  const start = instantOf(date, '00:00', timeZone);
  return start > asOf ? start : instantOf(addDays(date, 1), '00:00', timeZone);
}

export function dateSighting(
  { date }: Trigger,
  { asOf, until }: Stretch,
  timeZone: string,
): Sighting | null {
  if (date === null) return null;
  const at = arrivalOf(date, asOf, timeZone);
  return at > until ? null : { level: null, value: null, reading: 'CALENDAR', day: date, at };
}

/** What one session offers a trigger, in the order in which it is tried. */
function readingsIn(bar: Bar, trigger: Trigger, stretch: Stretch, prices: SeenPrices) {
  const { opensAt, closesAt } = sessionOf(prices.history.instrument, bar.date);
  const end = bar.unfinished ? Math.min(prices.takenAt, closesAt) : closesAt;
  const readings: [Reading, number, Instant][] = [];
  // The range of the session in which the decision was made may be from before it.
  if (isExit(trigger) && opensAt > stretch.asOf) {
    readings.push(['OPEN', bar.open, opensAt]);
    readings.push(trigger.comparison === 'BELOW' ? ['LOW', bar.low, end] : ['HIGH', bar.high, end]);
  }
  if (!bar.unfinished) readings.push(['CLOSE', bar.close, end]);
  else if (isExit(trigger)) readings.push(['LATEST', bar.close, end]);
  return readings.filter(([, , at]) => at > stretch.asOf && at <= stretch.until);
}

/** The figure that the trigger watches, on the share basis of the bar's day. */
function valueAt(index: number, price: number, trigger: Trigger, history: PriceHistory, day: Day) {
  const factor = asTradedFactor(history.splits, day);
  const indicator = INDICATORS[trigger.kind];
  if (!indicator) return toPrice(Exact.mul(price, factor));
  const indicators = indicatorsOf(history.bars.slice(0, index + 1));
  const value = indicators && indicator.of(indicators);
  if (value === null) return null;
  return Exact.mul(value, indicator.inPrice ? factor : 1).toSignificantDigits(INDICATOR_DIGITS);
}

/**
 * The first price or indicator that met the trigger. A stop or a target is met by a touch at any
 * time, and a condition by a close beyond its level.
 */
export function* priceSighting(
  trigger: Trigger,
  stretch: Stretch,
  prices: SeenPrices,
): Work<Sighting | null> {
  const { history } = prices;
  if (trigger.level === null) return null;
  const firstDay = dayOf(stretch.asOf, history.instrument.timeZone);
  for (const [index, bar] of history.bars.entries()) {
    const day = bar.date;
    if (day < firstDay) continue;
    const level =
      INDICATORS[trigger.kind]?.inPrice === false
        ? trigger.level
        : priceOnBasis(history, trigger.level, stretch.priceDate, day);
    for (const [reading, price, at] of readingsIn(bar, trigger, stretch, prices)) {
      const value = valueAt(index, price, trigger, history, day);
      if (value === null) continue;
      const beyond = trigger.comparison === 'ABOVE' ? value.gt(level) : value.lt(level);
      if (beyond || (isExit(trigger) && value.eq(level)))
        return { level, value: value.toFixed(), reading, day, at };
    }
    yield;
  }
  return null;
}
