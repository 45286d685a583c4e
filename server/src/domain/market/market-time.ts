import { withoutNoise } from '../money/minor-units.ts';
import { dayOf } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import { asTradedFactor, type Bar, type PriceHistory, type Quote } from './price-history.ts';
import { sessionOf } from './sessions.ts';

/**
 * The history as it stood at `now`. A bar whose session was still open then stays only if the
 * source took it by then (`takenByNow`): one taken later holds prices from the future. A dividend is
 * there from the start of its ex-date.
 */
export function historyAt(history: PriceHistory, now: Instant, takenByNow: boolean): PriceHistory {
  const { instrument, bars } = history;
  const today = dayOf(now, instrument.timeZone);
  const isKnown = (bar: Bar) => {
    if (bar.date !== today) return bar.date < today;
    return bar.unfinished ? takenByNow : sessionOf(instrument, today).closesAt <= now;
  };
  const count = bars.findLastIndex(isKnown) + 1;
  const dividends = history.dividends.filter(({ date }) => date <= today);
  if (count === bars.length && dividends.length === history.dividends.length) return history;
  return { ...history, bars: bars.slice(0, count), dividends };
}

/** The last bar's close as it traded, dated no later than `takenAt`. Null with no bars. */
export function lastBarQuote(history: PriceHistory, takenAt: Instant): Quote | null {
  const [previous, last] = [history.bars.at(-2), history.bars.at(-1)];
  if (!last) return null;
  const factor = asTradedFactor(history.splits, last.date);
  return {
    price: withoutNoise(last.close * factor),
    previousClose: previous ? withoutNoise(previous.close * factor) : null,
    open: withoutNoise(last.open * factor),
    high: withoutNoise(last.high * factor),
    low: withoutNoise(last.low * factor),
    volume: last.volume === null ? null : Math.round(last.volume / factor),
    at: Math.min(
      takenAt,
      history.takenAt ?? takenAt,
      sessionOf(history.instrument, last.date).closesAt,
    ),
  };
}
