import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import type { Instrument } from '../../domain/market/instrument.ts';
import type { PriceHistory } from '../../domain/market/price-history.ts';
import type { MarketData } from '../../ports/market-data.ts';

/** The prices that an instrument is measured against, where it has a benchmark. */
export async function readBenchmark(
  instrument: Instrument,
  read: MarketData['history'],
): Promise<PriceHistory | null> {
  const index = benchmarkOf(instrument);
  return index === null ? null : ((await read(index))?.value ?? null);
}
