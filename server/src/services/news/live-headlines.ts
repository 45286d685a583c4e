import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import type { Article } from '../../domain/news/article.ts';
import { coverageOf, publishedIn } from '../../domain/news/coverage.ts';
import { isCut, provenanceOf, storiesIn } from '../../domain/news/merge.ts';
import { VendorError } from '../../domain/sources/vendor-error.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { NewsFeed } from '../../ports/news-vendors.ts';
import type { Sources } from '../sources/sources.ts';
import { openFeed, type FeedRequest } from './open-feed.ts';
import { asFailure, failureOf } from './outages.ts';

type Headlines = MarketData['headlines'];
type Answer = Sourced<Article[]>;

export interface LiveHeadlinesNeeds {
  feeds: readonly NewsFeed[];
  sources: Sources;
  clock: Clock;
}

/** Yahoo has only the latest, so its silence on anything older says nothing. */
const YAHOO_REACH_MS = 2 * DAY_MS;

/** A source that was asked. */
interface Asked {
  outcome: Answer | UnavailableError;
  always: boolean;
  keyed: boolean;
  /** It was held to half of its quota, so a scan goes without it on ordinary days too. */
  rationed?: boolean;
}

/** The refusal of one symbol means only that the vendor does not cover it. */
function isExcused({ outcome, rationed }: Asked): boolean {
  if (rationed) return failureOf(outcome) !== null;
  return outcome instanceof VendorError && outcome.kind === 'REQUEST';
}

/** Whether so many of those that could know have failed that finding nothing proves nothing. */
function isOutage(couldKnow: readonly Asked[]): boolean {
  const covering = couldKnow.filter((one) => !isExcused(one));
  return [
    couldKnow,
    covering.filter(({ always }) => always),
    covering.filter(({ keyed }) => keyed),
  ].some((group) => group.length > 0 && group.every(({ outcome }) => failureOf(outcome) !== null));
}

/**
 * Yahoo's headlines with those of each vendor that has a key. The plentiful ones are asked at once,
 * and then the scarce ones in turn, for as long as the window is not covered.
 */
export function liveHeadlines(yahoo: Headlines, needs: LiveHeadlinesNeeds): Headlines {
  const feeds = needs.feeds.map((feed) => openFeed(feed, needs.sources));

  return async (instrument, wanted, thrift = {}) => {
    const { plentifulOnly, background, without, neededUntil = Infinity, placeOf } = thrift;
    const window = { from: wanted.from, to: Math.min(wanted.to, neededUntil, needs.clock.now()) };
    const requests = feeds
      .flatMap((requestFor) => (window.from < window.to && requestFor(instrument, window)) || [])
      .filter(({ feed }) => feed.vendor !== without);
    const asked: Asked[] = [];
    const answers: Answer[] = [];
    const hasAny = ({ value }: Answer) => publishedIn(value, window).length > 0;

    async function ask(request: FeedRequest): Promise<Asked | null> {
      const { askedWhile, archiveFromMs } = request.feed;
      const always = askedWhile === null;
      const rationed = background && !always;
      const outcome = await request.ask({ background: rationed }).catch(asFailure);
      const lacksArchive = outcome instanceof UnavailableError && archiveFromMs !== undefined;
      return outcome && !lacksArchive ? { outcome, always, keyed: true, rationed } : null;
    }

    /** True when it adds an article. */
    function take(one: Asked | null): boolean {
      if (one) asked.push(one);
      if (!one || one.outcome instanceof UnavailableError) return false;
      answers.push(one.outcome);
      return hasAny(one.outcome);
    }

    const [own, ...plentiful] = await Promise.all([
      yahoo(instrument, window).catch(asFailure),
      ...requests.filter(({ feed }) => feed.askedWhile === null).map(ask),
    ]);
    for (const one of [{ outcome: own, always: true, keyed: false }, ...plentiful]) take(one);
    let stories = storiesIn(answers, window, placeOf);
    for (const request of requests) {
      const { askedWhile } = request.feed;
      if (askedWhile === null) continue;
      if (!plentifulOnly && askedWhile.includes(coverageOf(stories, instrument, window))) {
        if (!take(await ask(request))) continue;
      } else {
        // What was paid for earlier stays in the evidence.
        const paidFor = await request.ask({ cachedOnly: true });
        if (!paidFor || !hasAny(paidFor)) continue;
        answers.push(paidFor);
      }
      stories = storiesIn(answers, window, placeOf);
    }

    const failures = asked.flatMap(({ outcome }) => failureOf(outcome) ?? []);
    const isPastYahoo = window.to < Date.now() - YAHOO_REACH_MS;
    const couldKnow = asked.filter(({ keyed }) => keyed || !isPastYahoo);
    if (answers.length === 0 || (stories.length === 0 && isOutage(couldKnow))) {
      throw new UnavailableError(failures.join(' '));
    }
    const restsOn = stories.length > 0 ? answers.filter(hasAny) : answers;
    const cut = isCut(answers, window);
    return { value: stories, ...provenanceOf(answers, restsOn), failures, cut };
  };
}
