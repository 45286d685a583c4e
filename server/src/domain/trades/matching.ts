import { groupsOf } from '../lists/groups.ts';
import { Exact, sumOf, ZERO } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import type { Work } from '../work/work.ts';
import { ratioOf, splitsOf, withMarketRatio, type PositionSplit } from './position-splits.ts';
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

const currencyOf = ({ price }: Trade) => price.currency;

/**
 * One account's trades of one security. Each currency has a position of its own, but they go
 * through the days together, since the shares that a split adds are for all of them.
 */
function* matchSecurity(
  trades: readonly Trade[],
  listings: readonly { currency: string; splits: PositionSplit[] }[],
): Work<RoundTrip[]> {
  const books = listings.map((listing) => ({ ...listing, position: new Position<Trade>() }));
  const dates = [
    ...new Set(books.flatMap(({ splits }) => splits.map(({ date }) => date))),
  ].toSorted();
  function splitUpTo(day: Day): void {
    for (let date = dates[0]; date && date <= day; date = dates[0]) {
      const held = sumOf(books.map(({ position }) => position.shares));
      for (const { position, splits } of books)
        for (const split of splits) {
          const ratio = split.date === date && ratioOf(split, held);
          if (ratio) position.split(ratio);
        }
      dates.shift();
    }
  }
  for (const [date, day] of groupsOf(trades, ({ tradeDate }) => tradeDate)) {
    splitUpTo(date);
    for (const { currency, position } of books)
      yield* matchDay(
        position,
        day.filter((trade) => currencyOf(trade) === currency),
      );
  }
  splitUpTo(dates.at(-1) ?? '');
  for (const { position } of books) position.finish();
  return books.flatMap(({ position }) => position.roundTrips);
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
  const securities = groupsOf(trades, (trade) =>
    JSON.stringify([trade.account, trade.paper?.accountId, securityOf(trade)]),
  );
  yield;

  const byFirstTrade = new Map<string, RoundTrip>();
  for (const own of securities.values()) {
    const [first] = own;
    const security = securityOf(first);
    const last = own.at(-1)?.tradeDate ?? today;
    const quoted = [...groupsOf(own, currencyOf)].map(([currency, some]) => {
      const latest = some.at(-1) ?? first;
      const market =
        marketOf(markets, { ...latest, symbol: security }) ?? marketOf(markets, latest);
      return { currency, splits: market?.splits ?? [] };
    });
    const ofAnyListing = quoted.flatMap((listing) => listing.splits);
    const ofFile = (stated.get(JSON.stringify([first.account, security])) ?? []).map((split) =>
      withMarketRatio(split, ofAnyListing),
    );
    const listings = quoted.map((listing) => ({
      ...listing,
      splits: splitsOf(listing.splits, ofFile, last > today ? last : today),
    }));
    for (const trip of yield* matchSecurity(own, listings)) byFirstTrade.set(trip.id, trip);
  }
  return {
    trades,
    roundTrips: trades.flatMap(({ id }) => byFirstTrade.get(id) ?? []),
    markets,
    today,
  };
}
