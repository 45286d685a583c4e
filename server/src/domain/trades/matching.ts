import { Exact, ZERO } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import type { Work } from '../time/work.ts';
import { ratioOf, splitsOf, type PositionSplit } from './position-splits.ts';
import { Position } from './position.ts';
import type { RoundTrip } from './round-trip.ts';
import type { Security, StatedSplit, StoredTrade, Trade } from './trade.ts';
import { marketOf, type TradedMarket } from './traded-market.ts';

/** All that a trader's record is worked out from. */
export interface RecordSources {
  /** In the order of storing. */
  trades: readonly StoredTrade[];
  splits: readonly StatedSplit[];
  markets: ReadonlyMap<string, TradedMarket>;
  /** The day on whose share basis open positions are given. */
  today: Day;
}

export interface TradeRecord extends Pick<RecordSources, 'markets' | 'today'> {
  /** Oldest first. */
  trades: Trade[];
  /** In the order of their opening. */
  roundTrips: RoundTrip[];
}

/** Within a day, trades without a time come last. Ties keep the order of storing. */
function inOrder(one: StoredTrade, other: StoredTrade): number {
  if (one.tradeDate !== other.tradeDate) return one.tradeDate < other.tradeDate ? -1 : 1;
  return (
    (one.executedAt ?? Number.MAX_SAFE_INTEGER) - (other.executedAt ?? Number.MAX_SAFE_INTEGER)
  );
}

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A sell beyond the holding is a short if it says so, or if the position is exactly flat later that day. */
function* matchDay(position: Position<Trade>, day: readonly Trade[]): Work<void> {
  const lastAtNet = new Map<string, number>();
  const rows = [];
  let net = ZERO;
  for (const [index, trade] of day.entries()) {
    rows.push({ trade, index, netBefore: net });
    net = trade.side === 'BUY' ? net.plus(trade.quantity) : net.minus(trade.quantity);
    lastAtNet.set(net.toFixed(), index);
    yield;
  }
  for (const { trade, index, netBefore } of rows) {
    const { shares } = position;
    const flatAt = lastAtNet.get(Exact.sub(netBefore, shares).toFixed()) ?? -1;
    position.add(trade, trade.short ?? (shares.lt(0) || flatAt > index));
    yield;
  }
}

function* matchPosition(trades: readonly Trade[], splits: PositionSplit[]): Work<RoundTrip[]> {
  const position = new Position<Trade>();
  function splitUpTo(day: Day): void {
    for (let split = splits[0]; split && split.date <= day; split = splits[0]) {
      const ratio = ratioOf(split, position.shares);
      if (ratio) position.split(ratio);
      splits.shift();
    }
  }
  for (const [date, day] of groupsOf(trades, ({ tradeDate }) => tradeDate)) {
    splitUpTo(date);
    yield* matchDay(position, day);
  }
  splitUpTo(splits.at(-1)?.date ?? '');
  position.finish();
  return position.roundTrips;
}

const UNMATCHED = {
  entryPrice: null,
  pnl: null,
  openedQuantity: '0',
  unmatchedQuantity: '0',
  roundTripId: null,
  emotionalTag: null,
  tagReason: null,
  newsContext: null,
};

/** Matches within each account, security and currency. The trades come out with no tags. */
export function* matchRecord({
  trades: stored,
  splits,
  markets,
  today,
}: RecordSources): Work<TradeRecord> {
  const trades: Trade[] = [];
  const symbols = new Map<string | null, string>();
  for (const trade of stored.toSorted(inOrder)) {
    trades.push({ ...trade, ...UNMATCHED });
    if (trade.isin !== null && trade.symbol !== null) symbols.set(trade.isin, trade.symbol);
    yield;
  }
  // An ISIN outlasts a change of symbol, and joins a file that has no symbols to one that has.
  const securityOf = ({ symbol, isin }: Security) => symbols.get(isin) ?? symbol ?? isin;
  const stated = groupsOf(splits, (split) => JSON.stringify([split.account, securityOf(split)]));
  const positions = groupsOf(trades, (trade) =>
    JSON.stringify([
      trade.account,
      trade.paper?.accountId,
      securityOf(trade),
      trade.price.currency,
    ]),
  );
  yield;

  const byFirstTrade = new Map<string, RoundTrip>();
  for (const own of positions.values()) {
    const [first] = own;
    const security = securityOf(first);
    const last = own.at(-1)?.tradeDate ?? today;
    const known = splitsOf(
      marketOf(markets, { ...first, symbol: security })?.splits ?? [],
      stated.get(JSON.stringify([first.account, security])) ?? [],
      last > today ? last : today,
    );
    for (const trip of yield* matchPosition(own, known)) byFirstTrade.set(trip.id, trip);
  }
  return {
    trades,
    roundTrips: trades.flatMap(({ id }) => byFirstTrade.get(id) ?? []),
    markets,
    today,
  };
}
