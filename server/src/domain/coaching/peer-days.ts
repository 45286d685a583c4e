import { sum, variance } from 'simple-statistics';
import { barsBefore } from '../market/price-history.ts';
import type { Day } from '../time/day.ts';
import type { TradedMarket } from '../trades/traded-market.ts';
import type { Work } from '../work/work.ts';
import type { Expectation } from './evidence.ts';
import { FALL, RISE, type Gauge, type Way } from './gauges.ts';
import { chanceOf, likelyPrices, type Chance, type MarketTrade } from './market-chances.ts';

const MOST_PEERS = 60;
/** The trader's calendar is slid along the period this many times, to see how much the choice of days can matter. */
const SHIFTS = 100;
/** Days in spells vary up to this much more than scattered ones. Beyond it, the calendar is in step with the moves. */
const MOST_CLUSTERING = 3;

/** How some trades spread over symbols and days. */
export interface Spread {
  /** Each symbol's share of the days on which one was traded. */
  peers: { market: TradedMarket; weight: number }[];
  tradesOn: ReadonlyMap<Day, number>;
  /** From 0 to 1. Who trades many symbols in a day chooses a symbol; who trades once also chooses the day. */
  bySymbol: number;
  /** By how much coming back to one symbol within a day widens the variance. */
  repetition: number;
}

/** The size of the group that the average member is in. */
const crowdOf = (sizes: number[]) => sum(sizes.map((size) => size * size)) / sum(sizes);

export function* spreadOf(trades: readonly MarketTrade[]): Work<Spread> {
  const tradesOn = new Map<Day, number>();
  const ofMarket = new Map<TradedMarket, Map<Day, number>>();
  for (const { market, trade } of trades) {
    const day = trade.tradeDate;
    const days = ofMarket.get(market) ?? new Map<Day, number>();
    ofMarket.set(market, days.set(day, (days.get(day) ?? 0) + 1));
    tradesOn.set(day, (tradesOn.get(day) ?? 0) + 1);
    yield;
  }
  const symbolDays = sum([...ofMarket.values()].map(({ size }) => size));
  const weighted = [...ofMarket].map(([market, { size }]) => ({
    market,
    weight: size / symbolDays,
  }));
  const sameSymbol = sum(weighted.map(({ weight }) => weight ** 2));
  const perDay = crowdOf([...tradesOn.values()]);
  const perSymbolDay = crowdOf([...ofMarket.values()].flatMap((days) => [...days.values()]));
  return {
    peers: weighted.toSorted((one, other) => other.weight - one.weight).slice(0, MOST_PEERS),
    tradesOn,
    bySymbol: (1 - sameSymbol) * (1 - 1 / perDay),
    repetition: Math.max(1, perSymbolDay - (perDay - 1) * sameSymbol),
  };
}

/** For each day from the first trade to the last, what trading any of the trader's symbols would have read. */
export type PeerDays = ReadonlyMap<Day, Record<Way, Chance>>;

export function* peerDaysOf(
  { peers, tradesOn }: Spread,
  gauge: Gauge,
  times: readonly number[],
): Work<PeerDays> {
  const traded = [...tradesOn.keys()].toSorted();
  const [from = '', to = ''] = [traded[0], traded.at(-1)];
  const days = new Map<Day, Record<Way, Chance> & { weight: number }>();
  for (const { market, weight } of peers) {
    const { bars } = market;
    for (let at = barsBefore(bars, from), bar = bars[at]; bar && bar.date <= to; bar = bars[++at]) {
      const day = days.get(bar.date) ?? {
        weight: 0,
        [RISE]: { mean: 0, square: 0 },
        [FALL]: { mean: 0, square: 0 },
      };
      days.set(bar.date, day);
      day.weight += weight;
      const [read, prices] = [gauge(bars, at), likelyPrices(bar, times)];
      for (const way of [RISE, FALL] as const) {
        const { mean, square } = chanceOf(read, prices, way);
        day[way].mean += ((mean - day[way].mean) * weight) / day.weight;
        day[way].square += ((square - day[way].square) * weight) / day.weight;
      }
      yield;
    }
  }
  return new Map([...days].toSorted(([one], [other]) => (one < other ? -1 : 1)));
}

const within = ({ mean, square }: Chance) => square - mean ** 2;

/** What chance would give for the sum of the trades' readings, and for one trade on a given day. */
export function* expectationOf(
  { tradesOn, bySymbol, repetition }: Spread,
  peerDays: PeerDays,
  way: Way,
): Work<Expectation & { on(day: Day): number }> {
  const chances = [...peerDays.values()].map((day) => day[way]);
  const blend = (valueOf: (chance: Chance) => number) => {
    const ofPeriod = sum(chances.map(valueOf)) / Math.max(chances.length, 1);
    return (day: Day) => {
      const own = peerDays.get(day)?.[way];
      return own ? bySymbol * valueOf(own) + (1 - bySymbol) * ofPeriod : ofPeriod;
    };
  };
  const overTrades = (on: (day: Day) => number) =>
    sum([...tradesOn].map(([day, count]) => count * on(day)));

  const counts = [...peerDays.keys()].map((day) => tradesOn.get(day) ?? 0);
  const shifted: number[] = [];
  for (let turn = 1; turn < SHIFTS; turn += 1) {
    const shift = Math.floor((turn * chances.length) / SHIFTS);
    const meanAt = (index: number) => chances[(index + shift) % chances.length]?.mean ?? 0;
    shifted.push(counts.reduce((total, count, index) => total + count * meanAt(index), 0));
    yield;
  }
  const ofDay = chances.length > 0 ? variance(chances.map(({ mean }) => mean)) : 0;
  const scattered = ofDay * sum(counts.map((count) => count ** 2));
  const ofCalendar = Math.min(variance(shifted), MOST_CLUSTERING * scattered);
  const on = blend(({ mean }) => mean);
  return {
    on,
    expected: overTrades(on),
    variance: overTrades(blend(within)) * repetition + (1 - bySymbol) ** 2 * ofCalendar,
  };
}
