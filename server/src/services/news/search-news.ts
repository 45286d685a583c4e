import type { Sourced } from '../../domain/market/sourced.ts';
import type { Article } from '../../domain/news/article.ts';
import { firstMatches, filtersIn } from '../../domain/news/keyword-match.ts';
import { checkedKeywordQuery, type KeywordSearch } from '../../domain/news/queries.ts';
import { ONE_OFF } from '../../domain/news/spans.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketSource } from '../../ports/market-source.ts';
import type { KeywordVendor } from '../../ports/news-vendors.ts';
import type { KeywordMatches, News } from '../../ports/news.ts';
import { vendorCall } from '../market/vendor-call.ts';
import type { Sources } from '../sources/sources.ts';
import { firstNews } from './outages.ts';
import { articlesTopic } from './topic.ts';

export interface SearchNeeds {
  demo: MarketSource;
  /** Null when offline with no folder. */
  real: { source: MarketSource; live: boolean } | null;
  sources: Sources;
  clock: Clock;
  timeoutMs: () => number;
}

const DEMO_SYMBOL = /\w\.demo\b/iu;

const asVendor = (yahoo: MarketSource): KeywordVendor => ({
  vendor: 'YAHOO',
  lifetimeMs: 2 * MINUTE_MS,
  unapplied: filtersIn,
  fetch: async ({ signal }, { keywords }) => (await yahoo.searchNews?.(keywords, signal)) ?? [],
});

/** The first vendor that answers, or the folder. The demo market stands in only where there is neither. */
export function searchNews(needs: SearchNeeds, keyed: readonly KeywordVendor[]): News['search'] {
  const { demo, real, sources, clock } = needs;
  const open = (one: KeywordVendor) => ({
    ...one,
    ask: sources.topic(articlesTopic('news', one.lifetimeMs)),
  });
  const vendors = keyed.map(open);
  const yahoo = real?.live ? open(asVendor(real.source)) : null;

  function matches(
    answer: Sourced<Article[]>,
    search: KeywordSearch,
    rest: Omit<KeywordMatches, 'articles'>,
  ): Sourced<KeywordMatches> {
    const isRanked = search.sort === 'popularity' && !rest.unapplied.includes('sort');
    const order = search.sort === 'published_asc' ? 'OLDEST' : isRanked ? 'AS_GIVEN' : 'NEWEST';
    const articles = firstMatches(answer.value, { order, limit: search.limit, now: clock.now() });
    return { ...answer, value: { articles, ...rest } };
  }

  async function locally(source: MarketSource, search: KeywordSearch) {
    const caller = { name: source.name, timeoutMs: needs.timeoutMs, cache: null };
    const answer = await vendorCall(caller, articlesTopic('news', 0))(
      search.keywords,
      async (signal) => (await source.searchNews?.(search.keywords, signal)) ?? [],
    );
    return matches(answer, search, {
      unapplied: filtersIn(search),
      simulated: source === demo,
      outOfReach: false,
    });
  }

  return async (query) => {
    const search = checkedKeywordQuery(query);
    if (DEMO_SYMBOL.test(search.keywords)) return locally(demo, search);
    if (real?.live === false) return locally(real.source, search);
    const subject = ONE_OFF + JSON.stringify({ ...search, limit: undefined });
    const behindMs = Date.now() - clock.now();
    const inUse = vendors.filter(({ vendor }) => sources.inUse(vendor));
    const inReach = inUse.filter(({ reachMs = Infinity }) => behindMs <= reachMs);
    const outOfReach = inReach.length < inUse.length;
    async function ask(one: ReturnType<typeof open>) {
      const answer = await one.ask(one.vendor, subject, (access) => one.fetch(access, search));
      const rest = { unapplied: one.unapplied(search), simulated: false, outOfReach };
      return answer && matches(answer, search, rest);
    }
    const found = await firstNews(
      inReach.map((one) => () => ask(one)),
      async () => yahoo && ask(yahoo),
    );
    return found ?? locally(demo, search);
  };
}
