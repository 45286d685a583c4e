import { nullIfExpected, UnavailableError } from '../../domain/failures/refusals.ts';
import { lastBarQuote } from '../../domain/market/market-time.ts';
import { toPrice } from '../../domain/money/exact.ts';
import { ACCOUNT_CURRENCY } from '../../domain/orders/account.ts';
import { rateSymbolsOf, type RateSeries } from '../../domain/orders/exchange-rate.ts';
import type { Pricing } from '../../domain/orders/pricing.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { requireSourcedHistory } from '../runs/check-symbols.ts';

async function readRates(market: MarketData, currency: string): Promise<RateSeries | null> {
  if (currency === ACCOUNT_CURRENCY) return null;
  for (const { symbol, inverted } of rateSymbolsOf(currency)) {
    const found = await market.history(symbol).catch(nullIfExpected);
    if (found) return { history: found.value, inverted, source: found.source };
  }
  return null;
}

/** A quote counts only on the day of the last bar, since only the bars tell of a split. */
export async function readPricing(
  market: MarketData,
  symbol: string,
  { background = false } = {},
): Promise<Pricing> {
  const bars = await requireSourcedHistory(market, symbol);
  const { instrument } = bars.value;
  const [quote, rates] = await Promise.all([
    market.quote(instrument, { forOrder: true, background }),
    readRates(market, instrument.currency),
  ]);
  const day = bars.value.bars.at(-1)?.date;
  const quoted = quote.value && dayOf(quote.value.at, instrument.timeZone) === day;
  const latest = quoted ? quote.value : lastBarQuote(bars.value, bars.fetchedAt);
  if (!latest || day === undefined)
    throw new UnavailableError(`${bars.source} has no price of ${instrument.symbol} yet.`);
  return {
    history: bars.value,
    price: toPrice(latest.price).toFixed(),
    at: latest.at,
    day,
    source: quoted ? quote.source : bars.source,
    fallback: quoted ? quote.fallback : bars.fallback,
    rates,
  };
}

/** Leaves out each symbol whose source fails or no longer knows it. */
export async function readPrices(
  market: MarketData,
  symbols: readonly string[],
): Promise<Map<string, Pricing>> {
  const entries = await Promise.all(
    [...new Set(symbols)].map(async (symbol) => {
      const pricing = await readPricing(market, symbol, { background: true }).catch(nullIfExpected);
      return pricing ? [[symbol, pricing] as const] : [];
    }),
  );
  return new Map(entries.flat());
}
