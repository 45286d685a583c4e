import type { Work } from '../work/work.ts';
import type { Listing } from './match-security.ts';
import type { RoundTrip } from './round-trip.ts';
import type { StoredTrade, Trade } from './trade.ts';

/** One account's trades of one security, with all that their results depend on. */
export interface MatchedSecurity {
  stored: StoredTrade[];
  listings: Listing[];
  /** One for each of `stored`. */
  trades: [Trade, ...Trade[]];
  roundTrips: RoundTrip[];
}

export const isUnchanged = (before: MatchedSecurity, { stored, listings }: MatchedSecurity) =>
  before.stored.length === stored.length &&
  before.stored.every((trade, index) => trade === stored[index]) &&
  JSON.stringify(before.listings) === JSON.stringify(listings);

/** Gives the trades what came of their like in an earlier record, which is left as it was. */
export function* matchAsBefore(
  trades: readonly Trade[],
  before: MatchedSecurity,
): Work<RoundTrip[]> {
  const twins = new Map<Trade, Trade>();
  const twinOf = (old: Trade) => twins.get(old) ?? old;
  for (const [index, old] of before.trades.entries()) {
    const trade = trades[index];
    if (!trade) throw new Error('These are not the trades that were matched before');
    trade.entryPrice = old.entryPrice;
    trade.pnl = old.pnl;
    trade.openedQuantity = old.openedQuantity;
    trade.unmatchedQuantity = old.unmatchedQuantity;
    trade.roundTripId = old.roundTripId;
    twins.set(old, trade);
  }
  yield;
  return before.roundTrips.map(({ id, direction, trades: [first, ...later], closures, open }) => ({
    id,
    direction,
    trades: [twinOf(first), ...later.map(twinOf)],
    closures: closures.map(({ opening, closing, quantity, cost, result, otherFees }) => ({
      opening: twinOf(opening),
      closing: twinOf(closing),
      quantity,
      cost,
      result,
      otherFees,
    })),
    open,
  }));
}

/** For each trade, a text that differs where anything that came of it does. */
function outcomesOf({ trades, roundTrips }: MatchedSecurity): string[] {
  const closed = new Map<Trade, string>();
  for (const { closures } of roundTrips)
    for (const { opening, closing, cost, result } of closures) {
      const closure = `${opening.tradeDate} ${opening.executedAt} ${cost} ${result}`;
      closed.set(closing, `${closed.get(closing)} ${closure}`);
    }
  return trades.map(
    (one) =>
      `${one.roundTripId} ${one.openedQuantity} ${one.entryPrice?.amount} ${closed.get(one)}`,
  );
}

export function changedTrades(
  before: MatchedSecurity | undefined,
  after: MatchedSecurity,
): Trade[] {
  if (!before) return after.trades;
  const [old, outcomes] = [outcomesOf(before), outcomesOf(after)];
  const known = new Map<StoredTrade | undefined, string | undefined>(
    before.stored.map((trade, index) => [trade, old[index]]),
  );
  return after.trades.filter((_, index) => known.get(after.stored[index]) !== outcomes[index]);
}
