import { groupsOf } from '../lists/groups.ts';
import { benchmarkOf } from '../market/benchmarks.ts';
import { asTradedFactor } from '../market/price-history.ts';
import { addDays, type Day } from '../time/day.ts';
import type { TradeRecord } from '../trades/matching.ts';
import { perRecord } from '../trades/record-index.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import { tripsBySymbol } from '../trades/trip-index.ts';
import { heldDuring, type PricedSpan, type Stakes } from './stakes.ts';

/** A move on some card, in a symbol that a trader has traded or in the benchmark of one. */
export interface CardMove {
  cardId: string;
  symbol: string;
  date: Day;
  gapSince: Day | null;
  close: number;
  change: number;
  currency: string;
  /** It is a benchmark's, on a day when the market moved as a whole. */
  marketWide: boolean;
}

const tradedByBenchmark = perRecord((record) =>
  groupsOf(
    [...tripsBySymbol(record).keys()].flatMap((symbol) => record.markets.get(symbol) ?? []),
    ({ instrument }) => benchmarkOf(instrument) ?? '',
  ),
);

/** The symbols whose moves can have touched a position. */
export function exposedSymbols(record: TradeRecord): string[] {
  return [...tripsBySymbol(record).keys(), ...tradedByBenchmark(record).keys()];
}

function spanOfMove({ symbol, date, gapSince, close, change, currency }: CardMove): PricedSpan {
  return { symbol, date, since: gapSince ?? addDays(date, -1), price: { close, change, currency } };
}

function priceOn({ instrument, bars, splits }: TradedMarket, date: Day): PricedSpan {
  const { symbol, currency } = instrument;
  const index = bars.findLastIndex((bar) => bar.date === date);
  const [before, bar] = [bars[index - 1], bars[index]];
  if (!before || !bar) return { symbol, date, since: addDays(date, -1), price: null };
  const close = bar.close * asTradedFactor(splits, date);
  const change = bar.adjustedClose / before.adjustedClose - 1;
  return { symbol, date, since: before.date, price: { close, change, currency } };
}

/**
 * By card, the days of the trader's positions that it tells of. A stock that only goes with the
 * market is not unusual and has no move, so a market day also covers every position in that market
 * but those with a card of their own.
 */
export function exposureOf(stakes: Stakes, moves: readonly CardMove[]): Map<string, PricedSpan[]> {
  const told = new Set(moves.map(({ symbol, date }) => `${symbol} ${date}`));
  const carriedBy = ({ symbol: benchmark, date }: CardMove) =>
    (tradedByBenchmark(stakes.record).get(benchmark) ?? [])
      .filter(
        ({ instrument: { symbol } }) =>
          !told.has(`${symbol} ${date}`) &&
          heldDuring(stakes, { symbol, date, since: addDays(date, -1) }),
      )
      .map((market) => priceOn(market, date));
  const exposure = new Map<string, PricedSpan[]>();
  for (const [cardId, own] of groupsOf(moves, (move) => move.cardId)) {
    const spans = [
      ...own.map(spanOfMove).filter((span) => heldDuring(stakes, span)),
      ...own.filter(({ marketWide }) => marketWide).flatMap(carriedBy),
    ].toSorted((one, other) => one.symbol.localeCompare(other.symbol));
    if (spans.length > 0) exposure.set(cardId, spans);
  }
  return exposure;
}
