import type { Decision } from '../../domain/decisions/decision.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { asTradedFactor } from '../../domain/market/price-history.ts';
import type { MarketData } from '../../ports/market-data.ts';

/** New shares for each old one between two decisions' prices. Null when no source can say. */
export async function splitRatioBetween(
  market: MarketData,
  earlier: Decision,
  later: Decision,
): Promise<number | null> {
  if (earlier.priceDate === later.priceDate) return 1;
  try {
    const splits = (await market.history(later.instrument.symbol))?.value.splits;
    if (!splits) return null;
    return asTradedFactor(splits, earlier.priceDate) / asTradedFactor(splits, later.priceDate);
  } catch (error) {
    // Stored decisions open without their source.
    if (error instanceof ExpectedError) return null;
    throw error;
  }
}
