import type { Instrument } from '../../domain/market/instrument.ts';
import { STALE_AFTER_MS, type Quote } from '../../domain/market/price-history.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import type { VendorId } from '../../domain/sources/vendors.ts';
import type { Clock } from '../../ports/clock.ts';
import type { QuoteWishes } from '../../ports/market-data.ts';
import type { MarketVendor } from '../../ports/market-vendor.ts';
import { firstAnswer, type Attempt } from '../sources/first-answer.ts';
import { askedFor, OWN, type LiveVendors, type Route } from './live-vendors.ts';
import { quoteInMarketTime } from './source-reader.ts';
import { END_OF_DAY_QUOTE, QUOTE } from './topics.ts';

/**
 * The preferred vendor, then those with live quotes, then the last bar, which costs no quota, and
 * only then a vendor of end-of-day prices. Of cached and stale quotes, the latest stands in.
 */
export function createQuotes(vendors: LiveVendors | null, clock: Clock) {
  const askLive = vendors?.sources.topic(QUOTE);
  const askEndOfDay = vendors?.sources.topic(END_OF_DAY_QUOTE);

  return async (
    instrument: Instrument,
    { own, live }: Route,
    { prefer, forOrder, background }: QuoteWishes = {},
  ): Promise<Sourced<Quote | null>> => {
    // Bars that have ended mean a listing that has, which is not worth the scarcest quota.
    let hasBars = false;
    const attemptAt =
      ([vendor, { quote, endOfDay }]: [VendorId, MarketVendor]): Attempt<Quote> =>
      async () => {
        if (vendor === OWN) return own.ownQuote(instrument);
        const [ask, request] = [endOfDay ? askEndOfDay : askLive, quote?.(instrument)];
        if (!ask || !request || (endOfDay && (forOrder || hasBars))) return null;
        const answer = await ask(vendor, instrument.symbol, request, { background });
        return answer && quoteInMarketTime(answer, clock.now());
      };
    const asked = askedFor('QUOTES', live ? vendors : null);
    const others = asked.filter(([vendor]) => vendor !== prefer);
    const attempts = [
      ...asked.filter(([vendor]) => vendor === prefer).map(attemptAt),
      ...others.filter(([, { endOfDay }]) => !endOfDay).map(attemptAt),
      async () => {
        const answer = await own.barQuote(instrument);
        hasBars = answer.value !== null && !answer.fallback;
        return answer;
      },
      ...others.filter(([, { endOfDay }]) => endOfDay).map(attemptAt),
    ];
    const currentFrom = clock.now() - STALE_AFTER_MS;
    return (await firstAnswer(attempts, ({ value }) => value.at, currentFrom)) ?? own.nothing();
  };
}
