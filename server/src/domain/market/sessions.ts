import { addDays, dayOf, FRIDAY, instantOf, weekdayOf, type Day } from '../time/day.ts';
import type { Instant } from '../time/instant.ts';
import { exchangeOf } from './exchanges.ts';
import { isSimulated, type Instrument } from './instrument.ts';
import type { Bar, PriceHistory } from './price-history.ts';

export interface Session {
  opensAt: Instant;
  closesAt: Instant;
}

/** Such an instrument has a bar for every calendar day. */
export function tradesEveryDay({ symbol, type }: Instrument): boolean {
  return type === 'CRYPTO' || isSimulated(symbol);
}

/** The New York Stock Exchange has kept to today's half days since this date. */
const HALF_DAYS_SINCE = '2003-01-01';

/** The eves of Independence Day and Christmas, and the Friday after Thanksgiving. */
function isUsHalfDay(day: Day): boolean {
  if (day < HALF_DAYS_SINCE) return false;
  const date = day.slice('YYYY-'.length);
  if (date === '07-03' || date === '12-24') return true;
  return date >= '11-23' && date <= '11-29' && weekdayOf(day) === FRIDAY;
}

/** The regular session on that date. Where the hours are unknown, it is the whole day. */
export function sessionOf(instrument: Instrument, day: Day): Session {
  const { timeZone } = instrument;
  const exchange = exchangeOf(instrument);
  if (!exchange) {
    return {
      opensAt: instantOf(day, '00:00', timeZone),
      closesAt: instantOf(addDays(day, 1), '00:00', timeZone),
    };
  }
  const closes = (isUsHalfDay(day) ? exchange.halfDayCloses : undefined) ?? exchange.closes;
  return {
    opensAt: instantOf(day, exchange.opens, exchange.timeZone),
    closesAt: instantOf(day, closes, exchange.timeZone),
  };
}

/** The bars whose session had closed by the instant. */
export function finishedBars({ instrument, bars }: PriceHistory, asOf: Instant): Bar[] {
  const today = dayOf(asOf, instrument.timeZone);
  const closed = sessionOf(instrument, today).closesAt <= asOf;
  return bars.filter(
    (bar) => !bar.unfinished && (bar.date < today || (closed && bar.date === today)),
  );
}
