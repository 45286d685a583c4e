import { ANALYSTS } from '../../domain/decisions/analysts/analyst-table.ts';
import type { RecordedCall } from '../../domain/grading/call.ts';
import { checkForecast, type Grade, type Pending } from '../../domain/grading/grade.ts';
import { windowOpen } from '../../domain/grading/grade-window.ts';
import type { Instant } from '../../domain/time/instant.ts';
import { dayFrom, toColumn } from '../columns.ts';
import type { Transaction } from '../database.ts';
import type { CallGrade, Prisma } from '../generated/prisma/client.ts';

export const CALL_PARTS = {
  instrument: true,
  stances: true,
  grades: true,
} satisfies Prisma.RecordedCallInclude;

export type CallRow = Prisma.RecordedCallGetPayload<{ include: typeof CALL_PARTS }>;

/** The calls made by that market time, leaving out those of any other practice. */
export function knownCalls(now: Instant, practiceId: string | null) {
  return {
    asOf: { lte: toColumn(now) },
    OR: [{ practiceId: null }, { practiceId }],
  } satisfies Prisma.RecordedCallWhereInput;
}

function gradeFrom({ grades }: CallRow, span: CallGrade['span'], now: Instant): Grade | null {
  const row = grades.find((grade) => grade.span === span);
  if (!row || row.knownAt.getTime() > now) return null;
  const { callId, tradingDays, realizedReturn, benchmark, alpha } = row;
  return {
    callId,
    tradingDays,
    entryDate: dayFrom(row.entryDate),
    exitDate: dayFrom(row.exitDate),
    knownAt: row.knownAt.getTime(),
    realizedReturn,
    benchmark,
    alpha,
  };
}

function pendingFrom(row: CallRow, now: Instant): Pending {
  const { pendingKind: kind, pendingReason: reason, checkedAt } = row;
  return kind && reason && checkedAt && checkedAt.getTime() <= now
    ? { kind, reason }
    : windowOpen(row.instrument, row.asOf.getTime(), row.windowDays);
}

/** It holds nothing that became known after `now`, in market time. */
export function callFrom(row: CallRow, now: Instant): RecordedCall {
  const { rulesAction, rulesConfidence, forecastReturn, forecastActual } = row;
  const [grade, horizonGrade] = [gradeFrom(row, 'WINDOW', now), gradeFrom(row, 'HORIZON', now)];
  return {
    ...row,
    asOf: row.asOf.getTime(),
    stances: ANALYSTS.flatMap((analyst) =>
      row.stances
        .filter((stance) => stance.analyst === analyst)
        .map(({ stance, confidence }) => ({ analyst, stance, confidence })),
    ),
    rules:
      rulesAction && rulesConfidence !== null
        ? { action: rulesAction, confidence: rulesConfidence }
        : null,
    grade,
    pending: grade ? null : pendingFrom(row, now),
    cutShortGrade: gradeFrom(row, 'CUT_SHORT', now),
    horizonGrade,
    forecast:
      horizonGrade && forecastReturn !== null && forecastActual !== null
        ? checkForecast(forecastReturn, forecastActual)
        : null,
    reflection: grade && row.reflection,
  };
}

export async function findCalls(
  prisma: Transaction,
  query: Pick<Prisma.RecordedCallFindManyArgs, 'where' | 'orderBy' | 'take' | 'cursor' | 'skip'>,
  now: Instant,
): Promise<RecordedCall[]> {
  const rows = await prisma.recordedCall.findMany({ ...query, include: CALL_PARTS });
  return rows.map((row) => callFrom(row, now));
}
