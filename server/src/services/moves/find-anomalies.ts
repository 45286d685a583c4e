import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { MoveStatistics } from '../../domain/moves/move.ts';
import { flaggedDays } from '../../domain/moves/statistics.ts';
import { checkRange, type DayRange } from '../../domain/time/day-range.ts';
import type { MarketData } from '../../ports/market-data.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import { requireHistory } from '../runs/check-symbols.ts';

export interface AnomalyNeeds {
  market: MarketData;
  settings: Settings;
}

export async function findAnomalies(
  { market, settings }: AnomalyNeeds,
  instrument: Instrument,
  range: DayRange,
): Promise<MoveStatistics[]> {
  checkRange(range);
  const benchmarkSymbol = benchmarkOf(instrument);
  const [history, benchmark] = await Promise.all([
    requireHistory(market, instrument.symbol),
    benchmarkSymbol === null ? null : market.history(benchmarkSymbol),
  ]);
  return flaggedDays(history, benchmark?.value ?? null, range, settings.get(FIELDS.detector));
}
