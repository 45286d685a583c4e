import { nullIfExpected } from '../../domain/failures/refusals.ts';
import { RELEVANCE, relevanceOf } from '../../domain/news/relevance.ts';
import { addDays, dayOf, type Day } from '../../domain/time/day.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import { DAYS_BEFORE, type TradedMarket } from '../../domain/trades/traded-market.ts';
import type { MarketData } from '../../ports/market-data.ts';

/** A Friday's headline still counts on Monday. */
const NEWS_DAYS = 3;
/** So that a chart shows what followed the last trade. */
const DAYS_AFTER = 30;

/** The days of a trader's trades in one symbol, oldest first, and whether any of it is still held. */
export interface TradedSpan {
  days: [Day, ...Day[]];
  held: boolean;
}

/** Null when no source knows the symbol. */
export async function fetchTradedMarket(
  market: MarketData,
  symbol: string,
  { days, held }: TradedSpan,
): Promise<TradedMarket | null> {
  const history = (await market.history(symbol))?.value;
  if (!history) return null;
  const { instrument, splits } = history;
  const [first, last] = [days[0], days.at(-1) ?? days[0]];
  const [from, to] = [addDays(first, -DAYS_BEFORE), addDays(last, DAYS_AFTER)];
  const bars = history.bars.filter(({ date }) => date >= from && (held || date <= to));

  const window = {
    from: Date.parse(first) - (NEWS_DAYS + 1) * DAY_MS,
    to: Date.parse(last) + 2 * DAY_MS,
  };
  // An import brings hundreds of symbols at once.
  const news = market.headlines(instrument, window, { plentifulOnly: true });
  const articles = (await news.catch(nullIfExpected))?.value ?? [];
  const near = new Set(
    days.flatMap((day) => Array.from({ length: NEWS_DAYS + 1 }, (_, back) => addDays(day, -back))),
  );
  const headlines = articles
    .toReversed()
    .flatMap(({ title, publishedAt }) =>
      publishedAt !== null &&
      near.has(dayOf(publishedAt, instrument.timeZone)) &&
      relevanceOf(title, instrument) >= RELEVANCE.MINOR_EVENT
        ? [{ title, publishedAt }]
        : [],
    );
  return { instrument, splits, bars, headlines };
}
