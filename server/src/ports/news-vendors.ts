import type { Instrument } from '../domain/market/instrument.ts';
import type { Article, TimeWindow } from '../domain/news/article.ts';
import type { Coverage } from '../domain/news/coverage.ts';
import type { KeywordSearch, SearchFilter, SentimentSort } from '../domain/news/queries.ts';
import type { VendorId } from '../domain/sources/vendors.ts';
import type { VendorAccess } from './vendor-access.ts';

type FetchArticles = (access: VendorAccess) => Promise<Article[]>;

/** One endpoint that has a company's articles. */
export interface NewsFeed {
  vendor: VendorId;
  /** It is asked while the sources before it leave one of these. Null: always, and at once. */
  askedWhile: readonly Coverage[] | null;
  /** How long an answer that reaches the present is reused. */
  lifetimeMs: number;
  /** For an endpoint that takes no dates: the age of its oldest articles. */
  reachMs?: number;
  /** For an endpoint of paid plans: the age from which it is worth trying. Its refusal is no outage. */
  archiveFromMs?: number;
  /** It gives the newest of any span, so a longer one loses nothing, and long windows share two. */
  newestFirst?: boolean;
  /** Null when it cannot have anything on the instrument. Its answer may run over the span. */
  request(instrument: Instrument, span: TimeWindow): FetchArticles | null;
}

export interface KeywordVendor {
  vendor: VendorId;
  lifetimeMs: number;
  /** The age of the oldest articles that a search finds. A clock that is further back skips it. */
  reachMs?: number;
  /** What it cannot apply of this search. */
  unapplied(search: KeywordSearch): SearchFilter[];
  fetch(access: VendorAccess, search: KeywordSearch): Promise<Article[]>;
}

export interface SentimentVendor {
  vendor: VendorId;
  lifetimeMs: number;
  /** Null when it has no ticker for the instrument. */
  request(
    instrument: Instrument,
    span: TimeWindow,
    wanted: { topics: readonly string[]; sort: SentimentSort },
  ): FetchArticles | null;
}

export interface FullTextVendor {
  vendor: VendorId;
  /** Articles that may be copies of this one. Null when it cannot have any. */
  request(article: Article): FetchArticles | null;
}

/** Each list is in the order of asking. */
export interface NewsVendors {
  feeds: NewsFeed[];
  searches: KeywordVendor[];
  sentiment: SentimentVendor;
  fullText: FullTextVendor;
}
