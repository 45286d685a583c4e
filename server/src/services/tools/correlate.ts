import { InvalidInputError, UnavailableError } from '../../domain/failures/refusals.ts';
import { NEW_YORK } from '../../domain/market/exchanges.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { STALE_AFTER_MS, type PriceHistory } from '../../domain/market/price-history.ts';
import { tradesEveryDay } from '../../domain/market/sessions.ts';
import { termsOf } from '../../domain/market/symbol-terms.ts';
import { normalizeSymbol } from '../../domain/market/symbols.ts';
import { correlationOf } from '../../domain/moves/correlation.ts';
import { dayToExplain } from '../../domain/moves/day-to-explain.ts';
import { moveWindow } from '../../domain/moves/news-timing.ts';
import { moveStatistics } from '../../domain/moves/statistics.ts';
import { addDays, dayOf, instantOf, isWeekend, type Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { WrittenTime } from '../../domain/time/written-time.ts';
import type { Desk } from '../desk.ts';
import { requireSourcedHistory } from '../runs/check-symbols.ts';

export interface PriceEvent {
  symbol: string;
  /** Stands in for the company's name where no source has the symbol. */
  name: string | null;
  /** Null for what the market says, like `time`. */
  change: number | null;
  time: WrittenTime | null;
}

export interface NewsEvent {
  title: string;
  time: WrittenTime | null;
}

/** A move that is stated in full can be judged without its prices. */
async function historyFor(market: Desk['market'], { symbol, change, time }: PriceEvent) {
  if (change === null || time === null) return requireSourcedHistory(market, symbol);
  return market.history(symbol).catch((error: unknown) => {
    if (error instanceof UnavailableError) return null;
    throw error;
  });
}

function unlisted(event: PriceEvent): PriceHistory {
  const symbol = normalizeSymbol(event.symbol);
  const { type, timeZone, units } = termsOf(symbol);
  const instrument = {
    symbol,
    name: event.name ?? symbol,
    aliases: [],
    type,
    currency: units[0] ?? '',
    timeZone: timeZone ?? NEW_YORK,
    sector: null,
  };
  return { instrument, bars: [], splits: [], dividends: [] };
}

function previousDayOf({ instrument, bars }: PriceHistory, day: Day): Day {
  const traded = bars.findLast(({ date }) => date < day)?.date;
  const covered = bars.some(({ date }) => date >= day);
  if (traded && covered && Date.parse(day) - Date.parse(traded) <= STALE_AFTER_MS) return traded;
  let previous = addDays(day, -1);
  while (isWeekend(previous) && !tradesEveryDay(instrument)) previous = addDays(previous, -1);
  return previous;
}

/** A date alone is taken as its start: the caller, unlike a feed, vouches for the day. */
function publishedAtOf({ time }: NewsEvent, { timeZone }: Instrument): Instant | null {
  if (time === null) return null;
  return time.day === null ? time.at : instantOf(time.day, '00:00', timeZone);
}

/** How well one headline accounts for one move. */
export async function correlate(
  { market, clock }: Pick<Desk, 'market' | 'clock'>,
  price: PriceEvent,
  news: NewsEvent,
) {
  const prices = await historyFor(market, price);
  const history = prices?.value ?? unlisted(price);
  const { instrument } = history;
  const { time } = price;
  const now = clock.now();
  const stated = time && (time.day ?? dayOf(time.at, instrument.timeZone));
  if (stated !== null && stated > dayOf(now, instrument.timeZone))
    throw new InvalidInputError(`The price event's day, ${stated}, is in the future.`);

  const day = price.change !== null && stated ? stated : dayToExplain(history, stated, now);
  const change = price.change ?? moveStatistics(history, null, day, 'PRICE_Z_SCORE').change;
  const session = moveWindow(instrument, { previousDay: previousDayOf(history, day), day }, now);
  // A stated move at a stated time may lie outside the session, as one after earnings does.
  const exact = price.change !== null && time?.day === null;
  const window = exact ? { ...session, to: time.at } : session;
  const article = {
    title: news.title,
    publishedAt: publishedAtOf(news, instrument),
    dateOnly: typeof news.time?.day === 'string',
    publisher: null,
    url: null,
    text: null,
  };
  const move = { instrument, change, window };
  return { ...correlationOf(article, move), move, day, article, prices };
}
