import type { Fact } from '../../domain/facts/fact.ts';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import { moveFacts } from '../../domain/figures/move-facts.ts';
import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import { dayToExplain } from '../../domain/moves/day-to-explain.ts';
import type { Detector, MeasuredMove } from '../../domain/moves/move.ts';
import { moveStatistics } from '../../domain/moves/statistics.ts';
import { summaryOf } from '../../domain/moves/summary.ts';
import { addDays, type Day } from '../../domain/time/day.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { attempt } from './optional-source.ts';

export interface Measurement {
  kind: 'move';
  move: MeasuredMove;
  facts: Fact[];
  /** The day whose close the move is measured from. */
  previousDay: Day;
  /** Why the instrument's benchmark could not be used, as a clause; null when nothing is amiss. */
  benchmarkGap: string | null;
}

/** The work of `anomaly_detection`. */
export async function measureMove(
  request: { symbol: string; date: Day },
  { market, clock, detector }: { market: MarketData; clock: Clock; detector: Detector },
): Promise<Measurement> {
  const prices = await market.history(request.symbol);
  if (!prices) throw new NotFoundError(`No source knows the symbol ${request.symbol}.`);
  const { value: history, source, fetchedAt, fallback } = prices;
  const { instrument, bars } = history;
  const day = dayToExplain(history, request.date, clock.now());

  const benchmarkSymbol = benchmarkOf(instrument);
  const benchmark = benchmarkSymbol ? await attempt(market.history(benchmarkSymbol)) : null;
  const statistics = moveStatistics(history, benchmark?.value?.value ?? null, day, detector);
  const benchmarkGap =
    benchmark && statistics.benchmarkChange === null
      ? describeGap(`the benchmark ${benchmarkSymbol}`, benchmark.failure)
      : null;

  const summary = summaryOf(instrument.symbol, statistics, benchmarkGap);
  const move = { instrument, statistics, summary, source, fetchedAt, stale: fallback };
  return {
    kind: 'move',
    move,
    facts: moveFacts(move),
    previousDay: bars.findLast((bar) => bar.date < day)?.date ?? addDays(day, -1),
    benchmarkGap,
  };
}

function describeGap(benchmark: string, failure: string | null): string {
  const problem =
    failure === null
      ? `${benchmark} has no prices for those days`
      : `the source of ${benchmark} failed (${failure})`;
  return `${problem}, so the market's part is unknown`;
}
