import { UnavailableError } from '../../domain/failures/refusals.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import type { Article } from '../../domain/news/article.ts';
import { coverageOf, publishedIn } from '../../domain/news/coverage.ts';
import { provenanceOf, storiesIn } from '../../domain/news/merge.ts';
import { DAY_MS } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';
import type { NewsFeed } from '../../ports/news-vendors.ts';
import type { Sources } from '../sources/sources.ts';
import { openFeed, type FeedRequest } from './open-feed.ts';

type Headlines = MarketData['headlines'];
type Answer = Sourced<Article[]>;

export interface LiveHeadlinesNeeds {
  feeds: readonly NewsFeed[];
  sources: Sources;
  clock: Clock;
}

/** Yahoo has only the latest, so its silence on anything older says nothing. */
const YAHOO_REACH_MS = 2 * DAY_MS;

function asFailure(error: unknown): UnavailableError {
  if (error instanceof UnavailableError) return error;
  throw error;
}

/**
 * Yahoo's headlines with those of each vendor that has a key. The plentiful ones are asked at once,
 * and then the scarce ones in turn, for as long as the window is not covered.
 */
export function liveHeadlines(yahoo: Headlines, needs: LiveHeadlinesNeeds): Headlines {
  const feeds = needs.feeds.map((feed) => openFeed(feed, needs.sources));

  return async (instrument, asked, thrift = {}) => {
    const { plentifulOnly, background, without, neededUntil = Infinity } = thrift;
    const window = { from: asked.from, to: Math.min(asked.to, neededUntil, needs.clock.now()) };
    const requests = feeds
      .flatMap((requestFor) => (window.from < window.to && requestFor(instrument, window)) || [])
      .filter(({ feed }) => feed.vendor !== without);
    const ask = (request: FeedRequest) =>
      request
        .ask({ background: background && request.feed.askedWhile !== null })
        .catch((error: unknown) => {
          const failure = asFailure(error);
          return request.feed.archiveFromMs === undefined ? failure : null;
        });
    const hasAny = ({ value }: Answer) => publishedIn(value, window).length > 0;

    const outcomes = await Promise.all([
      yahoo(instrument, window).catch(asFailure),
      ...requests.filter(({ feed }) => feed.askedWhile === null).map(ask),
    ]);
    const answered = () =>
      outcomes.flatMap((one) => (one === null || one instanceof UnavailableError ? [] : [one]));
    let stories = storiesIn(answered(), window);
    for (const request of requests) {
      const { askedWhile } = request.feed;
      if (askedWhile === null) continue;
      const isNeeded =
        !plentifulOnly && askedWhile.includes(coverageOf(stories, instrument, window));
      // What was paid for earlier stays in the evidence.
      const outcome = await (isNeeded ? ask(request) : request.ask({ cachedOnly: true }));
      const adds = outcome !== null && !(outcome instanceof UnavailableError) && hasAny(outcome);
      if (isNeeded || adds) outcomes.push(outcome);
      if (adds) stories = storiesIn(answered(), window);
    }

    const answers = answered();
    const failures = outcomes.filter((one) => one instanceof UnavailableError);
    const isPastYahoo = window.to < Date.now() - YAHOO_REACH_MS;
    const couldKnow = answers.filter((one) => hasAny(one) || one !== outcomes[0] || !isPastYahoo);
    if (failures.length > 0 && couldKnow.length === 0) {
      throw new UnavailableError(failures.map(({ message }) => message).join(' '));
    }
    const restsOn = stories.length > 0 ? answers.filter(hasAny) : answers;
    return { value: stories, ...provenanceOf(answers, restsOn) };
  };
}
