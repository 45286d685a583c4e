import { z } from 'zod';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { isSimulated } from '../../domain/market/instrument.ts';
import { isPresent } from '../../domain/market/present.ts';
import type { Run } from '../../domain/runs/run.ts';
import { threadQuery, threadsAmong, type Thread } from '../../domain/social/threads.ts';
import { unavailableBecause } from '../../domain/sources/vendor-error.ts';
import { vendorsFor } from '../../domain/sources/vendors.ts';
import { HOUR_MS } from '../../domain/time/instant.ts';
import { untilAborted } from '../../ports/deadline.ts';
import type { Forecaster, HostedResearch, SocialSearch } from '../../ports/hosted-research.ts';
import type { Logger } from '../../ports/logger.ts';
import { askForecasters, FORECAST } from '../forecast/ask-forecasters.ts';
import type { Topic } from '../market/topics.ts';
import type { Sources } from '../sources/sources.ts';

type Terms = Pick<Run, 'asOf' | 'replay' | 'practice' | 'incognito'>;

export type HostedResearchFor = (run: Terms, logger: Logger) => HostedResearch;

export interface HostedVendors {
  /** In the order of asking. */
  forecasters: readonly Forecaster[];
  searchSocial: SocialSearch;
}

const THREADS: Topic<Thread[]> = {
  name: 'posts',
  // A search costs credits, and its ranking changes slowly.
  lifetimeMs: 6 * HOUR_MS,
  schema: z.array(z.object({ site: z.string(), url: z.string(), text: z.string() })),
};

const callsOf = (sources: Sources) => ({
  forecast: sources.topic(FORECAST),
  threads: sources.topic(THREADS),
});

export function createHostedResearch(
  sources: Sources,
  { forecasters, searchSocial }: HostedVendors,
): HostedResearchFor {
  const shared = callsOf(sources);
  const vendors = { FORECAST: vendorsFor('FORECAST'), SENTIMENT: vendorsFor('SOCIAL_POSTS') };

  return ({ asOf, replay, practice, incognito }, logger) => {
    const ask = incognito ? callsOf(sources.incognito()) : shared;
    const inPast = replay || practice;
    return {
      offers: (topic, { symbol }) =>
        !isSimulated(symbol) && vendors[topic].some((vendor) => sources.inUse(vendor)),

      async forecast(question, signal) {
        if (!inPast) return askForecasters(forecasters, ask.forecast, question, { signal, logger });
        const reason = `${replay ? 'A replay' : 'A practice run'} uses only the local trend, since a hosted model may have learnt what came next.`;
        return { forecast: question.trend, vendor: null, passedOver: [reason] };
      },

      async threads(instrument, signal) {
        // A late retry keeps its first time, which by then is in the past too.
        if (inPast || !isPresent(asOf, Date.now())) return null;
        const found = await untilAborted(signal, () =>
          ask.threads('OLOSTEP', instrument.symbol, async (access) =>
            threadsAmong(await searchSocial(access, threadQuery(instrument)), instrument),
          ),
        );
        if (found) return found;
        throw new UnavailableError(unavailableBecause('OLOSTEP', 'its key was removed'));
      },
    };
  };
}
