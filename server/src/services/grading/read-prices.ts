import { ExpectedError } from '../../domain/failures/refusals.ts';
import type { Pending } from '../../domain/grading/grade.ts';
import { gradingPrices, type GradingPrices } from '../../domain/grading/grade-window.ts';
import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { MarketData } from '../../ports/market-data.ts';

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
    const against = benchmarkOf(own.value.instrument);
    const benchmark = against === null ? null : await market.history(against);
    return { ...gradingPrices(own.value, benchmark?.value ?? null, now), fallback: own.fallback };
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return { kind: 'PRICES_MISSING', reason: error.message };
  }
}
