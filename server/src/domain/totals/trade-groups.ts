import type { Decimal } from 'decimal.js';
import { Exact, ZERO } from '../money/exact.ts';
import { mondayOf } from '../time/day.ts';
import { sourceOf } from '../trades/journal.ts';
import type { Trade } from '../trades/trade.ts';
import type { Work } from '../work/work.ts';
import type { Group } from './group.ts';

const KEYS = {
  currency: (trade) => trade.price.currency,
  symbol: (trade) => trade.symbol ?? trade.isin,
  account: (trade) => trade.account,
  source: sourceOf,
  side: (trade) => trade.side,
  tag: (trade) => trade.emotionalTag,
  day: (trade) => trade.tradeDate,
  week: (trade) => mondayOf(trade.tradeDate),
  month: (trade) => `${trade.tradeDate.slice(0, 7)}-01`,
  year: (trade) => `${trade.tradeDate.slice(0, 4)}-01-01`,
} satisfies Record<string, (trade: Trade) => string | null>;

export type TradeKey = keyof typeof KEYS;
export type TradeMeasure = keyof ReturnType<typeof measuresOf>;

interface Tally {
  keys: Group['keys'];
  count: number;
  closed: number;
  wins: number;
  value: Decimal;
  pnl: Decimal;
  fees: Map<string, Decimal>;
}

const MEAN_DECIMALS = 8;
const TRADES_PER_STEP = 500;

const mean = (sum: Decimal, over: number) => sum.div(over).toDecimalPlaces(MEAN_DECIMALS).toFixed();

function measuresOf({ count, closed, wins, value, pnl }: Tally) {
  return {
    count: String(count),
    value: value.toFixed(),
    meanValue: mean(value, count),
    closedCount: String(closed),
    winRate: closed === 0 ? null : String(wins / closed),
    pnl: closed === 0 ? null : pnl.toFixed(),
    meanPnl: closed === 0 ? null : mean(pnl, closed),
  };
}

function add(tally: Tally, { price, quantity, pnl, fee }: Trade): void {
  tally.count += 1;
  tally.value = tally.value.plus(Exact.mul(price.amount, quantity));
  if (fee) tally.fees.set(fee.currency, (tally.fees.get(fee.currency) ?? ZERO).plus(fee.amount));
  if (!pnl) return;
  tally.closed += 1;
  tally.wins += Number(pnl.amount) > 0 ? 1 : 0;
  tally.pnl = tally.pnl.plus(pnl.amount);
}

/** `by` must hold the currency. Among equals, groups are in the order of their keys. */
export function* groupTrades(
  trades: readonly Trade[],
  grouping: { by: readonly TradeKey[]; sort: TradeMeasure | null; direction: 'ASC' | 'DESC' },
): Work<Group[]> {
  const { by, sort, direction } = grouping;
  const tallies = new Map<string, Tally>();
  for (const [index, trade] of trades.entries()) {
    const keys = Object.fromEntries(by.map((key) => [key, KEYS[key](trade)]));
    const id = JSON.stringify(Object.values(keys));
    const tally = tallies.get(id) ?? {
      keys,
      count: 0,
      closed: 0,
      wins: 0,
      value: ZERO,
      pnl: ZERO,
      fees: new Map(),
    };
    tallies.set(id, tally);
    add(tally, trade);
    if (index % TRADES_PER_STEP === 0) yield;
  }
  const groups: Group[] = [];
  for (const [id, tally] of tallies) {
    const fees = [...tally.fees].map(([currency, sum]) => ({ currency, amount: sum.toFixed() }));
    fees.sort((one, other) => one.currency.localeCompare(other.currency));
    groups.push({ id, keys: tally.keys, measures: measuresOf(tally), fees });
    if (groups.length % TRADES_PER_STEP === 0) yield;
  }
  groups.sort((one, other) => (one.id < other.id ? -1 : 1));
  if (sort === null) return direction === 'ASC' ? groups : groups.toReversed();
  const rank = ({ measures: { [sort]: figure } }: Group) =>
    figure ? Number(figure) * (direction === 'ASC' ? 1 : -1) : Number.MAX_VALUE;
  return groups.toSorted((one, other) => rank(one) - rank(other));
}
