import { setImmediate } from 'node:timers/promises';
import type { ListedSymbol } from '../../domain/discovery/survey.ts';
import type { TimeWindow } from '../../domain/news/article.ts';
import { matchingKeywords } from '../../domain/news/keyword-match.ts';
import { DAY_MS, type Instant } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketSource } from '../../ports/market-source.ts';
import { fundamentalsAt, marketValueOn } from './accounts.ts';
import { dateOf, dayNumberAt, ENDS_AT, OPENS_AT, quarterOf } from './calendar.ts';
import { reportIn } from './events.ts';
import { headlinesOn } from './headlines.ts';
import { createListings } from './listings.ts';
import { searchAmong } from './search.ts';
import { postsOn } from './social-posts.ts';
import { createTape } from './tape.ts';

/** A quarter, so that each company's last results are among them. */
const SEARCHED_DAYS = 92;

/** A fictional market that needs no network. A value depends only on the symbol and the instant. */
export function createDemoSource(clock: Clock): MarketSource {
  const listings = createListings();
  const instruments = listings.map(({ instrument }) => instrument);
  const bySymbol = new Map(
    listings.map((listing) => [
      listing.instrument.symbol,
      { ...listing, tape: createTape(listing) },
    ]),
  );
  const now = () => Math.min(clock.now(), ENDS_AT);

  /** What has been published inside the window so far, newest first. */
  function published<Item>(
    window: TimeWindow,
    itemsOn: (dayNumber: number) => Item[],
    timeOf: (item: Item) => Instant,
  ): Item[] {
    const until = Math.min(window.to, now());
    const first = dayNumberAt(Math.max(window.from, OPENS_AT));
    return Array.from({ length: dayNumberAt(until) - first + 1 }, (_, day) => itemsOn(first + day))
      .flat()
      .filter((item) => timeOf(item) > window.from && timeOf(item) <= until)
      .toSorted((one, other) => timeOf(other) - timeOf(one));
  }

  async function everyCompany(): Promise<ListedSymbol[]> {
    const yesterday = dayNumberAt(now()) - 1;
    const listed: ListedSymbol[] = [];
    for (const { instrument, business, tape } of bySymbol.values()) {
      if (!business) continue;
      const { symbol, name } = instrument;
      const marketValue = yesterday < 0 ? null : marketValueOn(business, tape, yesterday);
      listed.push({ symbol, name, mayBeUsCompany: true, marketValue, glance: null });
      // The first price of a company generates all the years before it.
      await setImmediate();
    }
    return listed;
  }

  return {
    name: 'Demo market',
    lists: [{ name: 'companies', read: everyCompany }],
    history: async (symbol) => bySymbol.get(symbol)?.tape.history(now()) ?? null,
    quote: async ({ symbol }) => bySymbol.get(symbol)?.tape.quote(now()) ?? null,
    search: async (query) => searchAmong(instruments, query),

    async fundamentals({ symbol }, asOf) {
      const listing = bySymbol.get(symbol);
      if (!listing?.business) return null;
      return fundamentalsAt(listing.business, listing.tape, Math.min(asOf, now()));
    },

    async headlines({ symbol }, window) {
      const listing = bySymbol.get(symbol);
      if (!listing) return [];
      const articlesOn = (dayNumber: number) => headlinesOn(listing, dayNumber);
      return published(window, articlesOn, (article) => article.publishedAt);
    },

    async searchNews(keywords) {
      const window = { from: now() - SEARCHED_DAYS * DAY_MS, to: now() };
      return [...bySymbol.values()].flatMap((listing) => {
        const articlesOn = (dayNumber: number) => headlinesOn(listing, dayNumber);
        const articles = published(window, articlesOn, (article) => article.publishedAt);
        return matchingKeywords(articles, keywords, listing.instrument);
      });
    },

    async earningsDates({ symbol }) {
      const company = bySymbol.get(symbol)?.business?.company;
      if (!company) return [];
      // Through next quarter's report, so that one is always still to come.
      return Array.from({ length: quarterOf(dayNumberAt(now())) + 2 }, (_, quarter) =>
        dateOf(reportIn(company, quarter).dayNumber),
      );
    },

    async socialPosts({ symbol }, window) {
      const listing = bySymbol.get(symbol);
      if (!listing?.business) return [];
      const { business, tape } = listing;
      const daysPosts = (dayNumber: number) => postsOn(business, tape, dayNumber);
      return published(window, daysPosts, (post) => post.postedAt);
    },
  };
}
