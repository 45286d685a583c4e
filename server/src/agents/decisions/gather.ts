import type { AnalystSpec } from '../../domain/decisions/analysts/analyst-spec.ts';
import { ANALYST_SPECS } from '../../domain/decisions/analysts/analyst-table.ts';
import { DEPTH_PLANS } from '../../domain/decisions/depth-plans.ts';
import type { Depth } from '../../domain/decisions/depths.ts';
import { compileDossier, type Dossier, type DossierTerms } from '../../domain/decisions/dossier.ts';
import type { Findings } from '../../domain/facts/fact-writer.ts';
import { fundamentalFindings } from '../../domain/facts/fundamental-facts.ts';
import { pricesKnownAt, type KnownPrices } from '../../domain/facts/known-prices.ts';
import { GAUGE_KEYS, marketFindings, type GaugeReading } from '../../domain/facts/market-facts.ts';
import { lookbackWindow, newsFindings } from '../../domain/facts/news-facts.ts';
import { sentimentFindings } from '../../domain/facts/sentiment-facts.ts';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import type { MarketGauges } from '../../domain/market/benchmarks.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { HostedResearch } from '../../ports/hosted-research.ts';
import type { MarketData } from '../../ports/market-data.ts';

interface Lookup {
  topic: AnalystSpec['topic'];
  find(market: MarketData, instrument: Instrument, asOf: Instant): Promise<Findings>;
}

/** Each is fetched only at a depth where an analyst reads it. */
const LOOKUPS: Lookup[] = [
  {
    topic: 'FUNDAMENTAL',
    find: async (market, instrument, asOf) =>
      fundamentalFindings(instrument, await market.fundamentals(instrument, asOf), asOf),
  },
  {
    topic: 'NEWS',
    find: async (market, instrument, asOf) =>
      newsFindings(instrument, await market.headlines(instrument, lookbackWindow(asOf)), asOf),
  },
  {
    topic: 'SENTIMENT',
    find: async (market, instrument, asOf) =>
      sentimentFindings(
        instrument,
        await market.socialPosts(instrument, lookbackWindow(asOf)),
        asOf,
      ),
  },
];

/** Only a failure of the symbol's own prices throws. Any other becomes a gap in the dossier. */
export async function gatherDossier(
  symbol: string,
  terms: DossierTerms & { depth: Depth },
  market: MarketData,
  gauges: Promise<Findings>,
  hosted: HostedResearch | undefined,
): Promise<Dossier> {
  const { asOf, depth } = terms;
  const prices = await knownPrices(market, symbol, asOf);
  const topics = DEPTH_PLANS[depth].analysts.map((name) => ANALYST_SPECS[name].topic);
  const forecast = hosted?.offers('FORECAST', prices.instrument) ?? false;
  const posts =
    topics.includes('SENTIMENT') && (hosted?.offers('SENTIMENT', prices.instrument) ?? false);
  const lookups = LOOKUPS.filter(
    ({ topic }) => topics.includes(topic) && !(posts && topic === 'SENTIMENT'),
  );
  const [earningsDates, ...findings] = await Promise.all([
    market
      .earningsDates(prices.instrument)
      .catch((error: unknown) => ({ outage: reasonOf(error) })),
    gauges,
    ...lookups.map((lookup) =>
      lookup.find(market, prices.instrument, asOf).catch((error: unknown): Findings => ({
        facts: [],
        gap: { topic: lookup.topic, status: 'FAILED', reason: reasonOf(error) },
      })),
    ),
  ]);
  return compileDossier(prices, earningsDates, findings, terms, { forecast, posts });
}

/** Never rejects: a gauge that is missing is a fact that says why. */
export async function gatherGauges(
  market: MarketData,
  gauges: MarketGauges,
  asOf: Instant,
): Promise<Findings> {
  const readings = GAUGE_KEYS.map(async (gauge): Promise<GaugeReading> => {
    const symbol = gauges[gauge];
    try {
      return { gauge, symbol, prices: await knownPrices(market, symbol, asOf) };
    } catch (error) {
      // One reason for a symbol with no prices and one with none yet: this reaches prompts.
      return error instanceof NotFoundError
        ? { gauge, symbol, status: 'NO_DATA', reason: `No source has prices for ${symbol}` }
        : { gauge, symbol, status: 'FAILED', reason: reasonOf(error) };
    }
  });
  return marketFindings(await Promise.all(readings), asOf);
}

async function knownPrices(
  market: MarketData,
  symbol: string,
  asOf: Instant,
): Promise<KnownPrices> {
  const history = await market.history(symbol);
  if (!history) throw new NotFoundError(`No source knows the symbol ${symbol}.`);
  const prices = pricesKnownAt(history, asOf);
  if (prices) return prices;
  const first = history.value.bars[0];
  const start = first ? ` Its prices start on ${first.date}.` : '';
  throw new NotFoundError(
    `${history.source} has no finished trading day for ${symbol} by that time.${start}`,
  );
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
