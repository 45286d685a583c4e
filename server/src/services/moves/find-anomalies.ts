import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { PriceHistory } from '../../domain/market/price-history.ts';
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

/** The flagged days of prices that are at hand. `read` gives those of their benchmark. */
export async function anomaliesIn(
  history: PriceHistory,
  range: DayRange,
  { read, settings }: { read: MarketData['history']; settings: Settings },
): Promise<MoveStatistics[]> {
  const index = benchmarkOf(history.instrument);
  const benchmark = index === null ? null : await read(index);
  return flaggedDays(history, benchmark?.value ?? null, range, settings.get(FIELDS.detector));
}

export async function findAnomalies(
  { market, settings }: AnomalyNeeds,
  { symbol }: Instrument,
  range: DayRange,
): Promise<MoveStatistics[]> {
  checkRange(range);
  const history = await requireHistory(market, symbol);
  return anomaliesIn(history, range, { settings, read: (index) => market.history(index) });
}
