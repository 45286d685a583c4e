// An event is another tool's reply, or an object written by hand, so each part has several names.
import { z } from 'zod';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { writtenTime } from '../../domain/time/written-time.ts';
import type { NewsEvent, PriceEvent } from '../../services/tools/correlate.ts';
import { shortText } from '../inputs.ts';

const MAX_TITLE_LENGTH = 1000;

const name = (about: string) => shortText.nullish().describe(about);
const time = (about: string) => z.union([shortText, z.number()]).nullish().describe(about);
const title = (about: string) => z.string().max(MAX_TITLE_LENGTH).nullish().describe(about);
const perCent = (about: string) =>
  z
    .union([z.number().min(-100).max(1e6), z.string().regex(/^[-+]?\d{1,6}(?:\.\d{1,20})? ?%?$/)])
    .nullish()
    .describe(about);

/** Some clients send a nested object as its JSON text. */
function parsedIfJson(given: unknown): unknown {
  try {
    return typeof given === 'string' ? JSON.parse(given) : given;
  } catch {
    return given;
  }
}

export const priceEventInput = z
  .preprocess(
    parsedIfJson,
    z.looseObject({
      ticker: name('What moved.'),
      symbol: name('Another name for `ticker`.'),
      name: name("The company's name, for a ticker that no source has."),
      change_pct: perCent("The move in per cent, with its sign. Default: that day's change."),
      change_percent: perCent('Another name for `change_pct`.'),
      latest_trading_day: time('The day of the move. It comes before any other time.'),
      timestamp: time('When it had moved: ISO 8601, a date or Unix time. Default: the latest bar.'),
      time: time('Another name for `timestamp`.'),
      date: time('Another name for `timestamp`.'),
    }),
  )
  .describe(
    'The whole reply of get_price_data or of a quote tool, the `move` of explain_move, or an object such as {"ticker": "NVDA", "change_pct": 24.4, "timestamp": "2023-05-25"}.',
  );

export const newsEventInput = z
  .preprocess(
    parsedIfJson,
    z.looseObject({
      title: title('The headline.'),
      headline: title('Another name for `title`.'),
      article_id: name('Stands for the title and the time, where there is no title.'),
      ticker: name('Used where the price event names none.'),
      published_at: time('When it was published: ISO 8601, a date or Unix time.'),
      time_published: time('Another name for `published_at`.'),
      timestamp: time('Another name for `published_at`.'),
      time: time('Another name for `published_at`.'),
      date: time('Another name for `published_at`.'),
    }),
  )
  .describe(
    'One article from any news tool, or an object such as {"title": "Nvidia beats estimates", "published_at": "2023-05-24T20:30:00Z"}.',
  );

type GivenPrice = z.output<typeof priceEventInput>;
type GivenNews = z.output<typeof newsEventInput>;

export function priceEventOf(price: GivenPrice, news: GivenNews): PriceEvent {
  const symbol = price.ticker ?? price.symbol ?? news.ticker;
  if (!symbol) throw new InvalidInputError('Give price_event a ticker, such as NVDA.');
  const change = price.change_pct ?? price.change_percent ?? null;
  const when = price.latest_trading_day ?? price.timestamp ?? price.time ?? price.date ?? null;
  return {
    symbol,
    name: price.name ?? null,
    change: change === null ? null : Number.parseFloat(String(change)) / 100,
    time: when === null ? null : writtenTime("price_event's time", when),
  };
}

/** Null where it has no title. */
export function newsEventOf(news: GivenNews): NewsEvent | null {
  const headline = (news.title ?? news.headline)?.trim();
  if (!headline) return null;
  const when =
    news.published_at ?? news.time_published ?? news.timestamp ?? news.time ?? news.date ?? null;
  return { title: headline, time: when === null ? null : writtenTime("news_event's time", when) };
}
