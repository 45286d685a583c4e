import { deleteEmptyStreams, deleteEventsBefore } from '../../db/events/prune-rows.ts';
import { DAY_MS, type Instant } from '../../domain/time/instant.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Desk } from '../desk.ts';

/** Deletes one batch of what is past the retention, and says how many rows. `now` is real time. */
export async function pruneEvents(
  { prisma, settings }: Pick<Desk, 'prisma' | 'settings'>,
  now: Instant,
): Promise<number> {
  const before = now - settings.get(FIELDS.eventRetentionDays) * DAY_MS;
  return (await deleteEventsBefore(prisma, before)) || deleteEmptyStreams(prisma);
}
