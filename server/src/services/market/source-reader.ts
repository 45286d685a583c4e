import type { Candle, MinuteResolution } from '../../domain/market/candles.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import { historyAt, lastBarQuote } from '../../domain/market/market-time.ts';
import { isPresent } from '../../domain/market/present.ts';
import type { PriceHistory, Quote } from '../../domain/market/price-history.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import type { TimeWindow } from '../../domain/news/article.ts';
import { addDays, dayOf } from '../../domain/time/day.ts';
import { MINUTE_MS, type Instant } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketCache } from '../../ports/market-cache.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { MarketSource } from '../../ports/market-source.ts';
import * as topics from './topics.ts';
import { vendorCall, type Gate, type VendorCall } from './vendor-call.ts';

export interface SourceReaderOptions {
  source: MarketSource;
  /** Only for a live source. */
  cache: MarketCache | null;
  gate?: () => Gate;
  /** True for a source that runs on market time itself, as the demo market does. */
  followsClock: boolean;
  clock: Clock;
  timeoutMs: () => number;
}

export interface SourceReader extends Omit<MarketData, 'quote' | 'candles'> {
  ownQuote(instrument: Instrument): Promise<Sourced<Quote> | null>;
  /** The last bar's close. */
  barQuote(instrument: Instrument): Promise<Sourced<Quote | null>>;
  minuteCandles(
    instrument: Instrument,
    resolution: MinuteResolution,
    window: TimeWindow,
  ): Promise<Sourced<{ candles: Candle[]; currency: string } | null>>;
  /** Its word that there is no such thing. */
  nothing(): Sourced<null>;
  /** False under a practice clock. */
  inPresent(): boolean;
}

/** Clocks of two machines differ by less than this, so a smaller lag is no journey into the past. */
const CLOCK_SKEW_MS = MINUTE_MS;

/** Twice what the market model is fitted over, so that holes in the prices leave it enough. */
const RECENT_DAYS = 365;

function mapped<From, To>(answer: Sourced<From>, change: (value: From) => To): Sourced<To> {
  return { ...answer, value: change(answer.value) };
}

/** Null for no price, or one from the future. */
export function quoteInMarketTime(
  answer: Sourced<Quote | null>,
  now: Instant,
): Sourced<Quote> | null {
  const { value } = answer;
  if (!value || value.at > now + CLOCK_SKEW_MS) return null;
  return { ...answer, value: { ...value, at: Math.min(value.at, now) } };
}

/** One source behind the vendor wrapper, cut to market time. Symbols arrive normalised. */
export function createSourceReader(options: SourceReaderOptions): SourceReader {
  const { source, cache, followsClock, clock, timeoutMs } = options;
  const live = cache !== null;
  const caller = { name: source.name, timeoutMs, cache };
  function callFor<Value>(topic: topics.Topic<Value>): VendorCall<Value> {
    const call = vendorCall(caller, topic);
    return (subject, ask) => call(subject, ask, options.gate?.());
  }
  const calls = {
    history: callFor(topics.HISTORY),
    recentHistory: callFor(topics.RECENT_HISTORY),
    quote: callFor(topics.QUOTE),
    candles: callFor(topics.CANDLES),
    search: callFor(topics.SEARCH),
    latestFundamentals: callFor(topics.FUNDAMENTALS),
    datedFundamentals: vendorCall({ ...caller, cache: null }, topics.FUNDAMENTALS),
    headlines: callFor(topics.HEADLINES),
    earningsDates: callFor(topics.EARNINGS_DATES),
    socialPosts: callFor(topics.SOCIAL_POSTS),
  };

  /** Whether market time has come to this real instant. */
  const reached = (instant: Instant) => followsClock || instant <= clock.now() + CLOCK_SKEW_MS;

  const nothing = () => ({
    value: null,
    source: source.name,
    fetchedAt: Date.now(),
    fallback: false,
  });

  /** A live source is asked for all that it has, so that one cache entry serves every window. */
  function requestFor({ symbol }: Instrument, window: TimeWindow) {
    return live
      ? { subject: symbol, asked: { from: 0, to: Date.now() + CLOCK_SKEW_MS } }
      : { subject: `${symbol} ${window.from} ${window.to}`, asked: window };
  }

  function newestFirst<Item>(items: Item[], window: TimeWindow, at: (item: Item) => Instant) {
    const to = Math.min(window.to, clock.now());
    return items
      .filter((item) => at(item) > window.from && at(item) <= to)
      .toSorted((a, b) => at(b) - at(a));
  }

  function inMarketTime(answer: Sourced<PriceHistory | null>) {
    if (answer.value === null) return null;
    return { ...answer, value: historyAt(answer.value, clock.now(), reached(answer.fetchedAt)) };
  }

  async function history(symbol: string) {
    return inMarketTime(await calls.history(symbol, (signal) => source.history(symbol, signal)));
  }

  async function recentHistory(symbol: string) {
    if (!live || !reached(Date.now())) return history(symbol);
    const from = addDays(dayOf(Date.now(), 'UTC'), -RECENT_DAYS);
    const answer = await calls.recentHistory(symbol, (signal) =>
      source.history(symbol, signal, from),
    );
    // What stopped trading long ago has no recent bar.
    return inMarketTime(answer) ?? history(symbol);
  }

  async function ownQuote(instrument: Instrument): Promise<Sourced<Quote> | null> {
    const ask = source.quote?.bind(source);
    if (!ask || !reached(Date.now())) return null;
    const answer = await calls.quote(instrument.symbol, (signal) => ask(instrument, signal));
    return quoteInMarketTime(answer, clock.now());
  }

  async function barQuote({ symbol }: Instrument): Promise<Sourced<Quote | null>> {
    const answer = await history(symbol);
    if (!answer) return nothing();
    const takenAt = followsClock ? clock.now() : Math.min(answer.fetchedAt, clock.now());
    return mapped(answer, (prices) => lastBarQuote(prices, takenAt));
  }

  return {
    history,
    recentHistory,
    ownQuote,
    barQuote,
    nothing,
    inPresent: () => reached(Date.now()),
    async minuteCandles(instrument, resolution, window) {
      const { symbol, currency } = instrument;
      const subject = `${symbol} ${resolution} ${window.from} ${window.to}`;
      return calls.candles(subject, async (signal) => {
        const candles = await source.minuteCandles?.(instrument, { ...window, resolution }, signal);
        return candles ? { candles, currency } : null;
      });
    },
    async search(query) {
      return (await calls.search(query, (signal) => source.search(query, signal))).value;
    },
    async fundamentals(instrument, requested) {
      const asOf = Math.min(requested, clock.now());
      const ask = (signal: AbortSignal) => source.fundamentals(instrument, asOf, signal);
      if (live && isPresent(asOf, Date.now())) {
        const latest = await calls.latestFundamentals(instrument.symbol, ask);
        return mapped(latest, (got) => got && { ...got, knownAt: Math.min(got.knownAt, asOf) });
      }
      const dated = await calls.datedFundamentals(`${instrument.symbol} ${asOf}`, ask);
      return mapped(dated, (got) => (got && got.knownAt <= asOf ? got : null));
    },
    async headlines(instrument, window) {
      const { subject, asked } = requestFor(instrument, window);
      const answer = await calls.headlines(subject, (signal) =>
        source.headlines(instrument, asked, signal),
      );
      return mapped(answer, (all) =>
        newestFirst(all, window, (one) => one.publishedAt ?? Infinity),
      );
    },
    async earningsDates(instrument) {
      const answer = await calls.earningsDates(instrument.symbol, (signal) =>
        source.earningsDates(instrument, signal),
      );
      return mapped(answer, (days) => [...new Set(days)].toSorted());
    },
    async socialPosts(instrument, window) {
      const ask = source.socialPosts?.bind(source);
      if (!ask) return { ...nothing(), value: [] };
      const { subject, asked } = requestFor(instrument, window);
      const answer = await calls.socialPosts(subject, (signal) => ask(instrument, asked, signal));
      return mapped(answer, (all) => newestFirst(all, window, (post) => post.postedAt));
    },
  };
}
