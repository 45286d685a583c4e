import { dayOf } from '../../domain/time/day.ts';
import type { TradeRecord } from '../../domain/trades/matching.ts';
import { perRecord } from '../../domain/trades/record-index.ts';
import type { Desk } from '../desk.ts';

const cuts = perRecord((): { record?: TradeRecord } => ({}));

/** The record in market time: a practice knows nothing of the trades after its day. */
export async function presentRecord(
  { records, clock, practice }: Pick<Desk, 'records' | 'clock' | 'practice'>,
  ownerId: string,
): Promise<TradeRecord> {
  const whole = await records.read(ownerId);
  if (!practice) return whole;
  const cut = cuts(whole);
  cut.record ??= await records.readAsOf(ownerId, dayOf(clock.now(), 'UTC'));
  return cut.record;
}
