import { LRUCache } from 'lru-cache';
import { callFrom, knownCalls, type CallRow } from '../../db/grading/call-rows.ts';
import { readCallRows, readEdition } from '../../db/track-record/record-rows.ts';
import { asGraded, type RecordKind } from '../../domain/grading/call.ts';
import { HOUR_MS, type Instant } from '../../domain/time/instant.ts';
import { trackRecordOf, type TrackRecord } from '../../domain/track-record/track-record.ts';
import { remembered } from '../../domain/work/remembered.ts';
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

interface Kept {
  edition: string;
  rows: CallRow[];
  /** When, in market time, something that is stored becomes known. */
  until: Instant;
  record: DeskRecord;
}

const keptOn = remembered(
  (_prisma: Needs['prisma']) =>
    new LRUCache<string, Kept>({ max: 32, ttl: HOUR_MS, ttlAutopurge: true, updateAgeOnGet: true }),
);

function nextDisclosure(rows: readonly CallRow[], now: Instant): Instant {
  return rows
    .flatMap(({ checkedAt, grades }) => [checkedAt, ...grades.map(({ knownAt }) => knownAt)])
    .map((time) => time?.getTime() ?? now)
    .reduce((next, time) => (time > now ? Math.min(next, time) : next), Infinity);
}

async function workOut(kind: RecordKind, rows: CallRow[], now: Instant): Promise<DeskRecord> {
  const calls = rows.map((row) => callFrom(row, now));
  const graded = calls.flatMap((call) => asGraded(call) ?? []);
  const pending = calls.filter((call) => !asGraded(call) && call.pending?.kind === 'WINDOW_OPEN');
  return {
    kind,
    statistics: await paced(trackRecordOf(graded, calls)),
    pending: pending.length,
    ungradable: calls.length - graded.length - pending.length,
  };
}

/** Kept until the database says that a call has changed, so every process gives the same. */
export async function readRecord(
  { prisma, clock, practice }: Needs,
  ownerId: string,
  kind: RecordKind,
): Promise<DeskRecord> {
  const now = clock.now();
  const where = { ownerId, record: kind, ...knownCalls(now, practice?.id ?? null) };
  const edition = await readEdition(prisma, where);
  const key = `${ownerId} ${kind}`;
  const kept = keptOn(prisma).get(key);
  if (kept?.edition === edition && now < kept.until) return kept.record;
  const rows = await readCallRows(prisma, where, kept?.rows ?? []);
  const record = await workOut(kind, rows, now);
  keptOn(prisma).set(key, { edition, rows, until: nextDisclosure(rows, now), record });
  return record;
}
