import { countBefore } from '../lists/count-before.ts';
import { addTo, type Groups } from '../lists/groups.ts';
import type { Day } from '../time/day.ts';
import { perRecord } from './record-index.ts';
import type { RoundTrip } from './round-trip.ts';

export const lastDayOf = ({ trades }: RoundTrip) => (trades.at(-1) ?? trades[0]).tradeDate;

export const lastSymbolOf = ({ trades }: RoundTrip) =>
  trades.findLast(({ symbol }) => symbol !== null)?.symbol;

/** One symbol's round trips, arranged so that a look at a few days does not go through years. */
class SymbolTrips {
  readonly open: readonly RoundTrip[];
  /** In the order of their opening, each with the last day on which it or an earlier one was held. */
  readonly #closed: { trip: RoundTrip; reach: Day }[] = [];

  constructor(trips: readonly RoundTrip[]) {
    this.open = trips.filter(({ open }) => open !== null);
    let reach = '';
    for (const trip of trips.filter(({ open }) => open === null)) {
      if (lastDayOf(trip) > reach) reach = lastDayOf(trip);
      this.#closed.push({ trip, reach });
    }
  }

  /** Those that were opened by `date`, and not yet closed at the end of `since`. */
  heldBetween(since: Day, date: Day): RoundTrip[] {
    const from = countBefore(this.#closed, ({ reach }) => reach > since);
    const to = countBefore(this.#closed, ({ trip }) => trip.trades[0].tradeDate > date);
    return [
      ...this.#closed.slice(from, to).flatMap(({ trip }) => (lastDayOf(trip) > since ? trip : [])),
      ...this.open.filter(({ trades }) => trades[0].tradeDate <= date),
    ];
  }
}

/** By the symbol that each was last traded under. */
export const tripsBySymbol = perRecord(({ roundTrips }): ReadonlyMap<string, SymbolTrips> => {
  const groups: Groups<RoundTrip> = new Map();
  for (const trip of roundTrips) {
    const symbol = lastSymbolOf(trip);
    if (symbol) addTo(groups, symbol, trip);
  }
  return new Map([...groups].map(([symbol, trips]) => [symbol, new SymbolTrips(trips)]));
});

/** By each paper order that has a fill in them. */
export const tripsByOrder = perRecord(({ roundTrips }): ReadonlyMap<string, RoundTrip[]> => {
  const groups: Groups<RoundTrip> = new Map();
  for (const trip of roundTrips)
    for (const { paper } of trip.trades) if (paper) addTo(groups, paper.orderId, trip);
  return groups;
});

export const openTripsOf = perRecord(({ roundTrips }): readonly RoundTrip[] =>
  roundTrips.filter(({ open }) => open !== null),
);
