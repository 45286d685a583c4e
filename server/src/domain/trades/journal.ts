import { Exact, sumOf } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { Day } from '../time/day.ts';
import type { TradeRecord } from './matching.ts';
import type { RoundTrip } from './round-trip.ts';
import type { EmotionalTag, Side, StoredTrade, Trade } from './trade.ts';

export type TradeSource = 'IMPORTED' | 'TYPED' | 'PAPER';
export type TradeOutcome = 'WIN' | 'LOSS' | 'OPEN' | 'UNKNOWN';
export type TradeSort = 'DATE' | 'RESULT';

export interface JournalOrder {
  sort: TradeSort;
  direction: 'ASC' | 'DESC';
}

/** All that is set must match. */
export interface JournalFilter {
  symbol?: string | null;
  account?: string | null;
  source?: TradeSource | null;
  importId?: string | null;
  side?: Side | null;
  tag?: EmotionalTag | null;
  outcome?: TradeOutcome | null;
  from?: Day | null;
  to?: Day | null;
  text?: string | null;
}

export function sourceOf({ paper, importId }: StoredTrade): TradeSource {
  if (paper) return 'PAPER';
  return importId === null ? 'TYPED' : 'IMPORTED';
}

/** Null until some of it has been closed. */
export function resultOf({ trades: [first], closures }: RoundTrip): Money | null {
  const amount = sumOf(closures.map(({ result }) => result)).toFixed();
  return closures.length === 0 ? null : { amount, currency: first.price.currency };
}

/** The result over what the closed shares had cost. */
export function returnOf({ closures }: RoundTrip): number | null {
  const cost = sumOf(closures.map((closure) => closure.cost));
  return cost.isZero()
    ? null
    : Exact.div(sumOf(closures.map(({ result }) => result)), cost).toNumber();
}

function tradeTest(filter: JournalFilter): (trade: Trade) => boolean {
  const { symbol, account, source, importId, side, tag, from, to } = filter;
  const text = filter.text?.trim().toLowerCase();
  return (trade) =>
    (!symbol || trade.symbol === symbol || trade.isin === symbol) &&
    (!account || trade.account === account) &&
    (!source || sourceOf(trade) === source) &&
    (typeof importId !== 'string' || trade.importId === importId) &&
    (!side || trade.side === side) &&
    (!tag || trade.emotionalTag === tag) &&
    (!from || trade.tradeDate >= from) &&
    (!to || trade.tradeDate <= to) &&
    (!text ||
      [trade.symbol, trade.isin, trade.name, trade.note].some((field) =>
        field?.toLowerCase().includes(text),
      ));
}

/** Floats are exact enough to sort by, and to tell a sign. */
interface Row<Item> {
  item: Item;
  result: number | null;
  open: boolean;
  unknown: boolean;
}

const OUTCOMES: Record<TradeOutcome, (row: Row<unknown>) => boolean> = {
  WIN: ({ result }) => result !== null && result > 0,
  LOSS: ({ result }) => result !== null && result < 0,
  OPEN: ({ open }) => open,
  UNKNOWN: ({ unknown }) => unknown,
};

/** Takes oldest first. By result, those that have none come last. */
function arranged<Item>(
  all: Row<Item>[],
  { outcome }: JournalFilter,
  { sort, direction }: JournalOrder,
): Item[] {
  const rows = outcome ? all.filter(OUTCOMES[outcome]) : all;
  if (direction === 'DESC') rows.reverse();
  const rank = ({ result }: Row<Item>) =>
    result === null ? Number.MAX_VALUE : direction === 'DESC' ? -result : result;
  if (sort === 'RESULT') rows.sort((one, other) => rank(one) - rank(other));
  return rows.map(({ item }) => item);
}

export function findTrades(
  record: TradeRecord,
  filter: JournalFilter,
  order: JournalOrder,
): Trade[] {
  const open = new Set(
    record.roundTrips.filter((trip) => trip.open).flatMap(({ trades }) => trades),
  );
  const rows = record.trades.filter(tradeTest(filter)).map((item) => ({
    item,
    result: item.pnl && Number(item.pnl.amount),
    open: open.has(item),
    unknown: item.unmatchedQuantity !== '0',
  }));
  return arranged(rows, filter, order);
}

/** A round trip matches where one of its trades does. */
export function findRoundTrips(
  record: TradeRecord,
  filter: JournalFilter,
  order: JournalOrder,
): RoundTrip[] {
  const matches = tradeTest(filter);
  const rows = record.roundTrips
    .filter(({ trades }) => trades.some(matches))
    .map((item) => ({
      item,
      result:
        item.closures.length === 0
          ? null
          : item.closures.reduce((sum, { result }) => sum + Number(result), 0),
      open: item.open !== null,
      unknown: item.trades.some(({ unmatchedQuantity }) => unmatchedQuantity !== '0'),
    }));
  return arranged(rows, filter, order);
}
