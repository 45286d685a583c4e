import type { Day } from '../time/day.ts';
import type { Work } from '../work/work.ts';
import { groupsOf } from '../lists/groups.ts';
import { changedTrades, isUnchanged, matchAsBefore, type MatchedSecurity } from './match-again.ts';
import { currencyOf, matchSecurity, type Listing } from './match-security.ts';
import { splitsOf, withMarketRatio } from './position-splits.ts';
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

export interface MatchedRecord extends TradeRecord {
  securities: ReadonlyMap<string, MatchedSecurity>;
  /** The trades that the earlier record lacked, or had with other terms or results. Empty with none. */
  changed: ReadonlySet<Trade>;
}

/** Within a day, trades without a time come last. Ties keep the order of storing. */
function inOrder(one: StoredTrade, other: StoredTrade): number {
  if (one.tradeDate !== other.tradeDate) return one.tradeDate < other.tradeDate ? -1 : 1;
  return (
    (one.executedAt ?? Number.MAX_SAFE_INTEGER) - (other.executedAt ?? Number.MAX_SAFE_INTEGER)
  );
}

/** Field by field: a spread gives each trade a hidden class of its own, which slows every later read. */
function unmatched(trade: StoredTrade): Trade {
  return {
    id: trade.id,
    account: trade.account,
    symbol: trade.symbol,
    isin: trade.isin,
    name: trade.name,
    side: trade.side,
    short: trade.short,
    quantity: trade.quantity,
    price: trade.price,
    fee: trade.fee,
    tradeDate: trade.tradeDate,
    executedAt: trade.executedAt,
    paper: trade.paper,
    importId: trade.importId,
    own: trade.own,
    note: trade.note,
    entryPrice: null,
    pnl: null,
    openedQuantity: '0',
    unmatchedQuantity: '0',
    roundTripId: null,
    emotionalTag: null,
    tagReason: null,
    newsContext: null,
  };
}

function listingsOf(
  trades: MatchedSecurity['trades'],
  security: string | null,
  stated: readonly StatedSplit[],
  { markets, today }: RecordSources,
): Listing[] {
  const last = trades.at(-1)?.tradeDate ?? today;
  const quoted = [...groupsOf(trades, currencyOf)].map(([currency, some]) => {
    const latest = some.at(-1) ?? some[0];
    const market =
      marketOf(markets, { symbol: security, price: latest.price }) ?? marketOf(markets, latest);
    return { currency, splits: market?.splits ?? [] };
  });
  const ofAnyListing = quoted.flatMap((listing) => listing.splits);
  const ofFile = stated.map((split) => withMarketRatio(split, ofAnyListing));
  return quoted.map(({ currency, splits }) => ({
    currency,
    splits: splitsOf(splits, ofFile, last > today ? last : today),
  }));
}

/**
 * Matches within each account, security and currency. The trades come out with no tags. A security
 * whose stored trades are the very same objects as in `earlier`, under the same splits, is copied.
 */
export function* matchRecord(sources: RecordSources, earlier?: MatchedRecord): Work<MatchedRecord> {
  const ordered = sources.trades.toSorted(inOrder);
  const symbols = new Map<string | null, string>();
  for (const { isin, symbol } of ordered)
    if (isin !== null && symbol !== null) symbols.set(isin, symbol);
  // An ISIN outlasts a change of symbol, and joins a file that has no symbols to one that has.
  const securityOf = ({ symbol, isin }: Security) => symbols.get(isin) ?? symbol ?? isin;
  const keyOf = (account: string | undefined, named: Security) => `${securityOf(named)} ${account}`;
  const stated = groupsOf(sources.splits, (split) => keyOf(split.account, split));

  const trades: Trade[] = [];
  const securities = new Map<string, MatchedSecurity>();
  for (const stored of ordered) {
    const trade = unmatched(stored);
    const key = keyOf(trade.account ?? trade.paper?.accountId, trade);
    const own = securities.get(key);
    own?.stored.push(stored);
    own?.trades.push(trade);
    if (!own)
      securities.set(key, { stored: [stored], trades: [trade], listings: [], roundTrips: [] });
    trades.push(trade);
    yield;
  }

  const byFirstTrade = new Map<Trade, RoundTrip>();
  const changed = new Set<Trade>();
  for (const [key, own] of securities) {
    const before = earlier?.securities.get(key);
    own.listings = listingsOf(
      own.trades,
      securityOf(own.trades[0]),
      stated.get(key) ?? [],
      sources,
    );
    if (before && isUnchanged(before, own)) {
      own.roundTrips = yield* matchAsBefore(own.trades, before);
    } else {
      own.roundTrips = yield* matchSecurity(own.trades, own.listings);
      for (const trade of earlier ? changedTrades(before, own) : []) changed.add(trade);
    }
    for (const trip of own.roundTrips) byFirstTrade.set(trip.trades[0], trip);
  }
  const roundTrips = trades
    .map((one) => byFirstTrade.get(one))
    .filter((trip) => trip !== undefined);
  return {
    trades,
    roundTrips,
    securities,
    changed,
    markets: sources.markets,
    today: sources.today,
  };
}
