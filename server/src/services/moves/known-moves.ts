import { toColumn } from '../../db/columns.ts';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Desk } from '../desk.ts';

/** On a practice clock, stored moves from later days, or from today's close, would give the future away. */
export function knownMoves({
  clock,
  practice,
}: Pick<Desk, 'clock' | 'practice'>): Prisma.MoveWhereInput {
  if (!practice) return {};
  const now = clock.now();
  const closed = { OR: [{ closedAt: null }, { closedAt: { lte: toColumn(now) } }] };
  return { AND: [{ date: { lte: toColumn(dayOf(now, 'UTC')) } }, closed] };
}
