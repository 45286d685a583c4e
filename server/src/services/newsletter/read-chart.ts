import { nullIfExpected } from '../../domain/failures/refusals.ts';
import type { Place } from '../../domain/newsletter/card.ts';
import { closesUpTo } from '../../domain/newsletter/chart.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';
import { waitAtMost } from '../../ports/deadline.ts';
import type { MarketData } from '../../ports/market-data.ts';

/** A card is worth reading without its chart. The fetch goes on, for the next read. */
const PATIENCE_MS = 3 * SECOND_MS;

/** Empty when the source has no prices, fails or is slow. */
export async function readChart(market: MarketData, { symbol, date }: Place): Promise<number[]> {
  const history = await waitAtMost(PATIENCE_MS, market.history(symbol)).catch(nullIfExpected);
  return history ? closesUpTo(history.value, date) : [];
}
