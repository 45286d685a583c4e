import type { CallRow } from '../../db/grading/call-rows.ts';
import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import type { Review } from '../../domain/grading/review.ts';
import { expectedExit } from '../../domain/grading/window.ts';
import type { Instant } from '../../domain/time/instant.ts';

export function announceCall(
  transaction: Transaction,
  { id, ownerId, symbol }: Pick<CallRow, 'id' | 'ownerId' | 'symbol'>,
): Promise<void> {
  return appendEvent(transaction, { topic: 'CALL', subjectId: id, ownerId, symbols: [symbol] });
}

/** For a call from before versions were kept, whose migration could not tell an exchange's close. */
function wasLate({ record, promptVersion, instrument, asOf, createdAt }: CallRow): boolean {
  if (record !== 'REAL' || promptVersion !== null) return false;
  return createdAt.getTime() >= expectedExit(instrument, asOf.getTime(), 0).closesAt;
}

/** A grade is written once. Of two looks at the same due time, only the first is kept. */
export async function saveReview(
  transaction: Transaction,
  call: CallRow,
  { window, horizon, forecastActual, dueAt }: Review,
  { now, reflect }: { now: Instant; reflect: boolean },
): Promise<void> {
  const callId = call.id;
  const had = new Set(call.grades.map(({ span }) => span));
  const found = [
    ['WINDOW', window.grade],
    ['HORIZON', horizon.grade],
    ['CUT_SHORT', had.has('WINDOW') ? null : window.cutShort],
  ] as const;
  const grades = found.flatMap(([span, grade]) => {
    if (!grade || had.has(span)) return [];
    const [entryDate, exitDate] = [toColumn(grade.entryDate), toColumn(grade.exitDate)];
    return { ...grade, callId, span, entryDate, exitDate, knownAt: toColumn(grade.knownAt) };
  });
  const adds = (span: string) => grades.some((grade) => grade.span === span);
  // That a window is open needs no storing: it follows from the calendar.
  const pending =
    had.has('WINDOW') || window.pending?.kind === 'WINDOW_OPEN' ? null : window.pending;

  const { count } = await transaction.recordedCall.updateMany({
    where: { id: callId, dueAt: call.dueAt },
    data: {
      revision: { increment: 1 },
      dueAt: toColumn(dueAt),
      ...(wasLate(call) && { record: 'REPLAY' }),
      checkedAt: toColumn(now),
      pendingKind: pending?.kind ?? null,
      pendingReason: pending?.reason ?? null,
      ...(adds('HORIZON') && { forecastActual }),
      ...(adds('WINDOW') && reflect && { reflectAt: new Date() }),
    },
  });
  if (count === 0) return;
  if (adds('WINDOW') && had.has('CUT_SHORT'))
    await transaction.callGrade.deleteMany({ where: { callId, span: 'CUT_SHORT' } });
  if (grades.length > 0) await transaction.callGrade.createMany({ data: grades });
  if (grades.length > 0 || (pending?.reason ?? null) !== call.pendingReason)
    await announceCall(transaction, call);
}
