import type { DiscoveryMarket } from '../../domain/discovery/ranking.ts';
import { rankCompanies, uncheckedAmong } from '../../domain/discovery/score.ts';
import type { ListedSymbol } from '../../domain/discovery/survey.ts';
import { UnavailableError } from '../../domain/failures/refusals.ts';
import { MINUTE_MS } from '../../domain/time/instant.ts';
import type { Discovery } from '../../ports/discovery.ts';
import type { MarketSource } from '../../ports/market-source.ts';
import type { MarketDataOptions } from '../market/market-data.ts';
import { createSourceReader } from '../market/source-reader.ts';
import type { Topic } from '../market/topics.ts';
import { vendorCall } from '../market/vendor-call.ts';
import { keptSurveys } from './kept-surveys.ts';
import { surveyMarket, type Surveyed } from './survey-market.ts';

export interface DiscoveryOptions extends Omit<MarketDataOptions, 'vendors' | 'newsFeeds'> {
  /** The real source's folder, so that another folder does not get this one's ranking. */
  folder: string | null;
  practising: boolean;
}

/** Only the survey that is made from them is worth sharing. */
const LISTS: Topic<ListedSymbol[]> = { name: 'lists', lifetimeMs: 2 * MINUTE_MS, schema: null };

const OFFLINE =
  'Real companies are unavailable because OFFLINE is set. Unset it to use Yahoo Finance, set ' +
  'MARKET_DATA_DIR to a folder of price files, or rank the demo market.';

const onlyToday = (source: string) =>
  `The lists of ${source} are unavailable in a practice: they describe today, and would give away ` +
  'the future. Set MARKET_DATA_DIR to a folder of price files, or rank the demo market.';

export function createDiscovery(options: DiscoveryOptions): Discovery {
  const { real, sources, clock, timeoutMs, folder, practising } = options;
  const kept = keptSurveys(options.cache, clock);

  /** Only the source itself is asked: fifty companies would empty another vendor's quota. */
  function surveyed(source: MarketSource, live: boolean): Surveyed {
    const { name, lists = [] } = source;
    const cache = live ? options.cache : null;
    const gate = live && sources ? () => sources.gate('YAHOO', { background: true }) : undefined;
    const followsClock = source === options.demo;
    const call = vendorCall({ name, timeoutMs, cache }, LISTS);
    return {
      name,
      live,
      lists: lists.map((list) => () => call(list.name, list.read, gate?.())),
      reader: createSourceReader({ source, cache, gate, followsClock, clock, timeoutMs }),
    };
  }

  const markets: Record<DiscoveryMarket, Surveyed | null> = {
    DEMO: surveyed(options.demo, false),
    REAL: real && surveyed(real.source, real.live),
  };

  return {
    async ranking(market, outlook) {
      const source = markets[market];
      if (!source) throw new UnavailableError(OFFLINE);
      if (source.live && practising) throw new UnavailableError(onlyToday(source.name));
      const place = market === 'REAL' ? (folder ?? '') : '';
      const key = `${source.name}:survey:${practising ? 'practice' : 'present'} ${place}`;
      const { survey, fallback } = await kept(key, (asOf) => surveyMarket(source, asOf));
      const candidates = rankCompanies(survey.passed, outlook);
      const { asOf, leftOut, notices } = survey;
      const unchecked = uncheckedAmong(candidates);
      const origin = { market, outlook, source: source.name, asOf, fallback };
      return { ...origin, candidates, leftOut, unchecked, notices };
    },
  };
}
