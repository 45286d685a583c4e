import { dayOf } from '../../domain/time/day.ts';
import type { TradeRecord } from '../../domain/trades/matching.ts';
import type { Desk } from '../desk.ts';

/** The record in market time: a practice knows nothing of the trades after its day. */
export function presentRecord(
  { records, clock, practice }: Pick<Desk, 'records' | 'clock' | 'practice'>,
  ownerId: string,
): Promise<TradeRecord> {
  return practice ? records.readAsOf(ownerId, dayOf(clock.now(), 'UTC')) : records.read(ownerId);
}
