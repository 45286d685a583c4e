import { setImmediate } from 'node:timers/promises';
import { callHistory, type CallFilter } from '../../db/track-record/call-history.ts';
import { asGraded, type RecordedCall, type RecordKind } from '../../domain/grading/call.ts';
import { trackRecordOf, type TrackRecord } from '../../domain/track-record/track-record.ts';
import { paced } from '../../ports/pace.ts';
import type { Desk } from '../desk.ts';

type Needs = Pick<Desk, 'prisma' | 'clock' | 'practice'>;

/** Each call is in exactly one of `statistics.graded`, `pending` and `ungradable`. */
export interface DeskRecord {
  kind: RecordKind;
  statistics: TrackRecord;
  pending: number;
  ungradable: number;
}

/** Few enough for the embedded database to let other requests in between. */
const BATCH = 500;

export function listCalls({ prisma, clock, practice }: Needs, filter: CallFilter) {
  return callHistory(prisma, filter, { now: clock.now(), practiceId: practice?.id ?? null });
}

export async function readRecord(
  needs: Needs,
  ownerId: string,
  kind: RecordKind,
): Promise<DeskRecord> {
  const history = listCalls(needs, { ownerId, record: kind });
  const calls: RecordedCall[] = [];
  for (let more = true; more; await setImmediate()) {
    const page = await history.page({ after: calls.at(-1)?.id ?? null, limit: BATCH });
    calls.push(...page);
    more = page.length === BATCH;
  }
  const graded = calls.flatMap((call) => asGraded(call) ?? []);
  const pending = calls.filter((call) => !asGraded(call) && call.pending?.kind === 'WINDOW_OPEN');
  return {
    kind,
    statistics: await paced(trackRecordOf(graded, calls)),
    pending: pending.length,
    ungradable: calls.length - graded.length - pending.length,
  };
}
