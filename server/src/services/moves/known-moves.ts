import { toColumn } from '../../db/columns.ts';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Desk } from '../desk.ts';

/** On a practice clock, stored moves from later days would give the future away. */
export function knownMoves({
  clock,
  practice,
}: Pick<Desk, 'clock' | 'practice'>): Prisma.MoveWhereInput {
  return practice ? { date: { lte: toColumn(dayOf(clock.now(), 'UTC')) } } : {};
}
