import { appendEvent } from '../../db/events/append-event.ts';
import { RefusedError } from '../../domain/failures/refusals.ts';
import type { ClockMove } from '../../domain/practice/practice-time.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Desk } from '../desk.ts';
import { gradeDueCalls } from '../grading/grade-calls.ts';
import { reconcileAll } from '../orders/reconcile.ts';
import { checkTheses } from '../theses/check-theses.ts';

/** Moves the practice clock, runs whatever falls due, and then tells everyone. */
export async function advanceClock(desk: Desk, move: ClockMove): Promise<void> {
  const { practice, prisma } = desk;
  if (!practice) {
    throw new RefusedError(
      `Market time is the real time, which cannot be advanced. Set ${FIELDS.now.name} to practise on history.`,
    );
  }
  await practice.advance(move);
  await reconcileAll(desk);
  await checkTheses(desk);
  await desk.tradedMarkets.markUnsettledDue();
  await gradeDueCalls(desk);
  await appendEvent(prisma, { topic: 'CLOCK', subjectId: practice.id, ownerId: null, symbols: [] });
}
