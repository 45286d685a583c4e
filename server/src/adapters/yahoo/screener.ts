import { z } from 'zod';
import type { ListedSymbol } from '../../domain/discovery/survey.ts';
import { symbolIn } from '../../domain/market/symbols.ts';
import type { SymbolList } from '../../ports/market-source.ts';
import { figure, label, listOf } from './reply-fields.ts';
import type { YahooClient } from './yahoo-client.ts';

/** Yahoo's own lists, but for those chosen by one day's rise or fall. The library has no others. */
const LIST_NAMES = [
  'most_actives',
  'growth_technology_stocks',
  'undervalued_growth_stocks',
  'undervalued_large_caps',
  'aggressive_small_caps',
  'most_shorted_stocks',
] as const;

/** The most that Yahoo gives at once. */
const LIST_LENGTH = 250;

/** Yahoo's codes for NYSE, NYSE American and Arca, Nasdaq's three tiers and Cboe. */
const US_EXCHANGES = new Set(['NYQ', 'ASE', 'PCX', 'NMS', 'NGM', 'NCM', 'BTS']);

const entry = z.object({
  symbol: z.string().refine((symbol) => symbolIn(symbol) === symbol),
  longName: label,
  shortName: label,
  quoteType: label,
  exchange: label,
  currency: label,
  marketCap: figure,
  regularMarketPrice: figure,
  averageDailyVolume3Month: figure,
  fiftyTwoWeekHigh: figure,
});

const screenerReply = z.object({ quotes: listOf(entry) });

function listedOf(quote: z.infer<typeof entry>): ListedSymbol {
  const { symbol, exchange, regularMarketPrice: price } = quote;
  const { averageDailyVolume3Month: volume, fiftyTwoWeekHigh: high } = quote;
  return {
    symbol,
    name: quote.longName ?? quote.shortName ?? symbol,
    mayBeUsCompany:
      (quote.quoteType ?? 'EQUITY') === 'EQUITY' &&
      (quote.currency ?? 'USD') === 'USD' &&
      (exchange === null || US_EXCHANGES.has(exchange)),
    marketValue: quote.marketCap || null,
    glance: price
      ? {
          price,
          dailyTradedValue: volume === null ? null : volume * price,
          nearHigh: high ? price / high : null,
        }
      : null,
  };
}

export function screenerLists(client: YahooClient): SymbolList[] {
  return LIST_NAMES.map((name) => ({
    name,
    async read(signal) {
      const { quotes } = await client.withCrumb(screenerReply, signal, (yahoo, options) =>
        yahoo.screener({ scrIds: name, count: LIST_LENGTH }, undefined, options),
      );
      return quotes.slice(0, LIST_LENGTH).map(listedOf);
    },
  }));
}
