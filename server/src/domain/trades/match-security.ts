import { Exact, sumOf, ZERO } from '../money/exact.ts';
import type { Day } from '../time/day.ts';
import type { Work } from '../work/work.ts';
import { groupsOf } from '../lists/groups.ts';
import { ratioOf, type PositionSplit } from './position-splits.ts';
import { Position } from './position.ts';
import type { RoundTrip } from './round-trip.ts';
import type { Trade } from './trade.ts';

/** A security in one of the currencies in which it was traded. */
export interface Listing {
  currency: string;
  splits: PositionSplit[];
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

export const currencyOf = ({ price }: Trade) => price.currency;

/**
 * One account's trades of one security. Each currency has a position of its own, but they go
 * through the days together, since the shares that a split adds are for all of them.
 */
export function* matchSecurity(
  trades: readonly Trade[],
  listings: readonly Listing[],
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
