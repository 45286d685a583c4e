import { LRUCache } from 'lru-cache';
import { Exact, sumOf } from '../money/exact.ts';
import type { Money } from '../money/money.ts';
import type { Day } from '../time/day.ts';
import type { TradeRecord } from './matching.ts';
import { perRecord } from './record-index.ts';
import type { RoundTrip } from './round-trip.ts';
import type { EmotionalTag, Side, StoredTrade, Trade } from './trade.ts';
import { openTripsOf } from './trip-index.ts';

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
function arranged<Item>(rows: readonly Row<Item>[], { sort, direction }: JournalOrder) {
  const dated = direction === 'DESC' ? rows.toReversed() : rows;
  const rank = ({ result }: Row<Item>) =>
    result === null ? Number.MAX_VALUE : direction === 'DESC' ? -result : result;
  return sort === 'RESULT' ? dated.toSorted((one, other) => rank(one) - rank(other)) : dated;
}

/** A screen asks for the same list at each page, and a long record takes time to go through. */
const KEPT_LISTS = 16;

function finder<Item>(
  rowsOf: (record: TradeRecord) => Row<Item>[],
  isIn: (item: Item, matches: (trade: Trade) => boolean) => boolean,
) {
  const keptOf = perRecord((record) => ({
    rows: rowsOf(record),
    lists: new LRUCache<string, Item[]>({ max: KEPT_LISTS }),
  }));
  return (record: TradeRecord, filter: JournalFilter, order: JournalOrder): readonly Item[] => {
    const { rows, lists } = keptOf(record);
    const find = () => {
      const matches = tradeTest(filter);
      const cameOut = filter.outcome ? OUTCOMES[filter.outcome] : () => true;
      const found = rows.filter((row) => cameOut(row) && isIn(row.item, matches));
      return arranged(found, order).map(({ item }) => item);
    };
    // A search reads the notes, which change in a finished record.
    if (filter.text) return find();
    const key = JSON.stringify([filter, order.sort, order.direction]);
    const list = lists.get(key) ?? find();
    lists.set(key, list);
    return list;
  };
}

export const findTrades = finder(
  (record) => {
    const open = new Set(openTripsOf(record).flatMap(({ trades }) => trades));
    return record.trades.map((item) => ({
      item,
      result: item.pnl && Number(item.pnl.amount),
      open: open.has(item),
      unknown: item.unmatchedQuantity !== '0',
    }));
  },
  (trade, matches) => matches(trade),
);

/** A round trip matches where one of its trades does. */
export const findRoundTrips = finder(
  (record) =>
    record.roundTrips.map((item) => ({
      item,
      result:
        item.closures.length === 0
          ? null
          : item.closures.reduce((sum, { result }) => sum + Number(result), 0),
      open: item.open !== null,
      unknown: item.trades.some(({ unmatchedQuantity }) => unmatchedQuantity !== '0'),
    })),
  ({ trades }, matches) => trades.some(matches),
);

/** Of imported and typed trades, in alphabetical order. */
export const accountsOf = perRecord(({ trades }) =>
  [...new Set(trades.flatMap(({ account }) => account ?? []))].toSorted(),
);
