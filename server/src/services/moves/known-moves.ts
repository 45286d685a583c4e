import { toColumn } from '../../db/columns.ts';
import type { Prisma } from '../../db/generated/prisma/client.ts';
import { dayOf } from '../../domain/time/day.ts';
import type { Clock } from '../../ports/clock.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

/** On a practice clock, stored moves from later days would give the future away. */
export function knownMoves({
  clock,
  settings,
}: {
  clock: Clock;
  settings: Settings;
}): Prisma.MoveWhereInput {
  return settings.get(FIELDS.now) === null
    ? {}
    : { date: { lte: toColumn(dayOf(clock.now(), 'UTC')) } };
}
