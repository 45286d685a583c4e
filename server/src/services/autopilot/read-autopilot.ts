import { autopilotAt, timelineOf } from '../../db/autopilot/session-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Autopilot } from '../../db/generated/prisma/client.ts';
import { DEFAULT_BARS, DEFAULT_PREFERENCES } from '../../domain/autopilot/preferences.ts';
import { FIELDS } from '../../settings/fields.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import type { AutopilotDesk } from './autopilot-desk.ts';

export const NOT_PAUSED = { pauseReason: null, pauseMessage: null, pausedAt: null };

/** The user's row on the present timeline or, until they have one, what it would hold. */
export async function readAutopilot(
  desk: AutopilotDesk,
  client: Transaction,
  ownerId: string,
): Promise<Autopilot> {
  const place = { ownerId, timeline: timelineOf(desk) };
  return (
    (await client.autopilot.findUnique({ where: autopilotAt(place) })) ?? {
      ...DEFAULT_PREFERENCES,
      ...NOT_PAUSED,
      ...scheduleFromNow(desk),
      ...place,
      simulated: desk.marketSourceName === null,
      minConfidence: DEFAULT_BARS[engineOf(desk.settings)],
      depth: desk.settings.get(FIELDS.defaultDepth),
      outlook: desk.settings.get(FIELDS.defaultOutlook),
      failuresInARow: 0,
    }
  );
}

/** The column that leaves every turn up to now behind. */
export function scheduleFromNow(desk: AutopilotDesk) {
  return { dueAfter: toColumn(desk.clock.now()) };
}
