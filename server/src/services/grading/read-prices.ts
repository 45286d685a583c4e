import { ExpectedError } from '../../domain/failures/refusals.ts';
import type { Pending } from '../../domain/grading/grade.ts';
import { gradingPrices, type GradingPrices } from '../../domain/grading/grade-window.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { readBenchmark } from '../market/read-benchmark.ts';

/** A symbol's closes with its benchmark's, or the reason why they cannot be had. */
export async function readGradingPrices(
  market: Pick<MarketData, 'history'>,
  symbol: string,
  now: Instant,
): Promise<GradingPrices | Pending> {
  try {
    const own = await market.history(symbol);
    if (!own) {
      const reason = `No source knows ${symbol} any more. It may have been delisted or renamed.`;
      return { kind: 'PRICES_ENDED', reason };
    }
    const benchmark = await readBenchmark(own.value.instrument, (index) => market.history(index));
    return { ...gradingPrices(own.value, benchmark, now), fallback: own.fallback };
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return { kind: 'PRICES_MISSING', reason: error.message };
  }
}
