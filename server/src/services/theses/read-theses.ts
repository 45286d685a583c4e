import type { Prisma } from '../../db/generated/prisma/client.ts';
import { readGivenUp } from '../../db/orders/closed-accounts.ts';
import { ownScopeOf } from '../../db/practice/own-scope.ts';
import { readWatches, type StoredWatch } from '../../db/theses/watch-rows.ts';
import { lastWatchedDay, spanOf, type Span, type Stake } from '../../domain/theses/span.ts';
import type { TradeRecord } from '../../domain/trades/matching.ts';
import type { RoundTrip } from '../../domain/trades/round-trip.ts';
import { lastDayOf, tripsByOrder, tripsBySymbol } from '../../domain/trades/trip-index.ts';
import type { Day } from '../../domain/time/day.ts';
import type { Desk } from '../desk.ts';
import { presentRecord } from '../trades/present-record.ts';

export type ThesisNeeds = Pick<Desk, 'prisma' | 'records' | 'clock' | 'practice'>;

/** A watched decision, with how long it is open. */
export interface Thesis extends StoredWatch {
  span: Span;
  held: boolean;
  /** The first day of the oldest position in the symbol that is still held; null with none. */
  heldSince: Day | null;
}

/** Only these can keep a decision open: held now, held past its last day, or bought on it. */
function tripsOf(record: TradeRecord, { instrument, asOf, orderIds }: StoredWatch): RoundTrip[] {
  const trips = tripsBySymbol(record).get(instrument.symbol);
  if (!trips) return [];
  const lastDay = lastWatchedDay(instrument, asOf);
  return [
    ...trips.open,
    ...trips.heldBetween(lastDay, lastDay),
    ...orderIds.flatMap((id) => tripsByOrder(record).get(id) ?? []),
  ];
}

function stakeOf(trip: RoundTrip, orderIds: string[]): Stake {
  const { open, trades } = trip;
  return {
    from: trades[0].tradeDate,
    to: open ? null : lastDayOf(trip),
    boughtOnIt: trades.some(({ paper }) => paper && orderIds.includes(paper.orderId)),
  };
}

/** Of the present timeline, the newest first. It asks no broker and no market source. */
export async function readTheses(
  desk: ThesisNeeds,
  ownerId: string,
  where: Prisma.ThesisWatchWhereInput,
): Promise<Thesis[]> {
  const watches = await readWatches(desk.prisma, { ...where, ...ownScopeOf(desk, ownerId) });
  if (watches.length === 0) return [];
  const record = await presentRecord(desk, ownerId);
  const isGivenUp = await readGivenUp(desk.prisma, ownerId);
  return watches.map((watch) => {
    const stakes = tripsOf(record, watch)
      .filter((trip) => !isGivenUp(trip))
      .map((trip) => stakeOf(trip, watch.orderIds));
    const span = spanOf({ ...watch, stakes });
    const until = watch.closedAt?.getTime() ?? span.until;
    const [heldSince = null] = stakes
      .flatMap(({ from, to }) => (to === null ? from : []))
      .toSorted();
    return {
      ...watch,
      held: heldSince !== null,
      heldSince,
      span: {
        until,
        conditionsUntil: Math.min(span.conditionsUntil, until),
        reason: watch.closeReason ?? span.reason,
      },
    };
  });
}
