import { remembered } from '../work/remembered.ts';
import type { Work } from '../work/work.ts';
import type { TradeRecord } from './matching.ts';
import type { RoundTrip } from './round-trip.ts';
import type { Trade } from './trade.ts';

interface RecordIndex {
  trades: ReadonlyMap<string | null, Trade>;
  roundTrips: ReadonlyMap<string | null, RoundTrip>;
}

/** A function of a record that is worked out once for each, since a finished record never changes. */
export const perRecord = <Value extends object>(workOut: (record: TradeRecord) => Value) =>
  remembered(workOut);

/** The same, for what takes long. */
export function perRecordWork<Value extends object>(workOut: (record: TradeRecord) => Work<Value>) {
  const values = new WeakMap<TradeRecord, Value>();
  return function* (record: TradeRecord): Work<Value> {
    const value = values.get(record) ?? (yield* workOut(record));
    values.set(record, value);
    return value;
  };
}

/** By id. */
export const indexOf = perRecord(({ trades, roundTrips }): RecordIndex => ({
  trades: new Map(trades.map((trade) => [trade.id, trade])),
  roundTrips: new Map(roundTrips.map((trip) => [trip.id, trip])),
}));
