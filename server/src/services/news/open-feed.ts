import type { Instrument } from '../../domain/market/instrument.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import type { Article, TimeWindow } from '../../domain/news/article.ts';
import { ONE_OFF, roundedUp, spanFor } from '../../domain/news/spans.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import type { NewsFeed } from '../../ports/news-vendors.ts';
import type { Sources } from '../sources/sources.ts';
import { articlesTopic } from './topic.ts';

const SETTLED_LIFETIME_MS = 30 * DAY_MS;

export interface FeedRequest {
  feed: NewsFeed;
  ask(manner: { background?: boolean; cachedOnly?: boolean }): Promise<Sourced<Article[]> | null>;
}

/** A feed behind the vendor wrapper. It makes no request where it is unused, or cannot reach. */
export function openFeed(feed: NewsFeed, sources: Sources) {
  const { vendor, reachMs, archiveFromMs } = feed;
  const name = archiveFromMs === undefined ? 'news' : 'archive';
  const askOpen = sources.topic(articlesTopic(name, feed.lifetimeMs));
  const askSettled = sources.topic(articlesTopic(name, SETTLED_LIFETIME_MS));

  return (instrument: Instrument, window: TimeWindow): FeedRequest | null => {
    const now = Date.now();
    const age = now - window.to;
    if (!sources.inUse(vendor) || age > (reachMs ?? Infinity)) return null;
    if (archiveFromMs !== undefined && age <= archiveFromMs) return null;
    const dated = feed.newestFirst ? roundedUp(window) : window;
    const span = spanFor(reachMs === undefined ? dated : { from: now, to: now }, now);
    const fetch = feed.request(instrument, span);
    if (!fetch) return null;
    const { kind, from, to } = span;
    const { symbol } = instrument;
    const subject = kind === 'RECENT' ? symbol : `${ONE_OFF}${symbol} ${kind} ${from} ${to}`;
    return {
      feed,
      ask: (manner) => (kind === 'SETTLED' ? askSettled : askOpen)(vendor, subject, fetch, manner),
    };
  };
}
