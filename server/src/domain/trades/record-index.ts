import { remembered } from '../work/remembered.ts';
import type { Work } from '../work/work.ts';
import type { TradeRecord } from './matching.ts';

/** A function of a record that is worked out once for each, since a finished record never changes. */
export const perRecord = <Value extends object>(workOut: (record: TradeRecord) => Value) =>
  remembered(workOut);

/** The same, for what takes long. Those who ask meanwhile carry on the one piece of work. */
export function perRecordWork<Value extends object>(workOut: (record: TradeRecord) => Work<Value>) {
  const sharedOf = perRecord((record): { work: Work<Value>; value?: Value } => ({
    work: workOut(record),
  }));
  return function* (record: TradeRecord): Work<Value> {
    const shared = sharedOf(record);
    while (!shared.value) {
      try {
        const step = shared.work.next();
        if (step.done) shared.value = step.value;
      } catch (error) {
        shared.work = workOut(record);
        throw error;
      }
      if (!shared.value) yield;
    }
    return shared.value;
  };
}

function byId<Item extends { id: string }>(
  items: readonly Item[],
): ReadonlyMap<string | null, Item> {
  const found = new Map<string | null, Item>();
  for (const item of items) found.set(item.id, item);
  return found;
}

export const tradesById = perRecord(({ trades }) => byId(trades));
export const tripsById = perRecord(({ roundTrips }) => byId(roundTrips));
