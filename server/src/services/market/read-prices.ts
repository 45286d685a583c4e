import { NotFoundError } from '../../domain/failures/refusals.ts';
import { indicatorsOf, type Indicators } from '../../domain/market/indicators.ts';
import { barsOnBasisOf, type Bar, type PriceHistory } from '../../domain/market/price-history.ts';
import { finishedBars } from '../../domain/market/sessions.ts';
import type { Sourced } from '../../domain/market/sourced.ts';
import { checkRange, type DayRange } from '../../domain/time/day-range.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Instant } from '../../domain/time/instant.ts';
import type { Clock } from '../../ports/clock.ts';
import type { MarketData } from '../../ports/market-data.ts';

async function historyOf(market: MarketData, symbol: string): Promise<Sourced<PriceHistory>> {
  const history = await market.history(symbol);
  if (!history) throw new NotFoundError(`No source knows the symbol ${symbol} any more.`);
  return history;
}

/** The bars in the range, on the share basis of one day: by default, the range's last. */
export async function readBars(
  market: MarketData,
  symbol: string,
  range: DayRange,
  basis: Day | null,
): Promise<Sourced<Bar[]>> {
  checkRange(range);
  const history = await historyOf(market, symbol);
  const bars = history.value.bars.filter(({ date }) => date >= range.from && date <= range.to);
  return {
    ...history,
    value: barsOnBasisOf(bars, history.value.splits, basis ?? bars.at(-1)?.date ?? range.to),
  };
}

export async function readIndicators(
  { market, clock }: { market: MarketData; clock: Clock },
  symbol: string,
  asOf: Instant | null,
): Promise<Indicators | null> {
  return indicatorsOf(finishedBars((await historyOf(market, symbol)).value, asOf ?? clock.now()));
}
