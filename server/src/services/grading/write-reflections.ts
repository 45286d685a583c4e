import { reflect } from '../../agents/grading/reflect.ts';
import { CALL_PARTS, callFrom, knownCalls } from '../../db/grading/call-rows.ts';
import { ExpectedError } from '../../domain/failures/refusals.ts';
import { asGraded } from '../../domain/grading/call.ts';
import { HOUR_MS } from '../../domain/time/instant.ts';
import { FIELDS } from '../../settings/fields.ts';
import { engineOf } from '../../settings/model-endpoints.ts';
import { openChatMeter } from '../chat/chat-meter.ts';
import { meteredModel } from '../cost/metered-model.ts';
import type { Desk } from '../desk.ts';
import { announceCall } from './save-review.ts';

type Needs = Pick<Desk, 'prisma' | 'models' | 'clock' | 'practice' | 'settings' | 'logger'>;

/** After a refusal that cost nothing, such as a spent budget or an outage. */
const AGAIN_MS = 6 * HOUR_MS;

/** Says whether to go on to the next. */
async function writeNext(needs: Needs, signal: AbortSignal): Promise<boolean> {
  const { prisma, models, clock, practice, logger } = needs;
  const now = clock.now();
  const row = await prisma.recordedCall.findFirst({
    where: {
      ...knownCalls(now, practice?.id ?? null),
      reflectAt: { lte: new Date() },
      grades: { some: { span: 'WINDOW', knownAt: { lte: new Date(now) } } },
    },
    include: { ...CALL_PARTS, decision: { select: { thesis: true } } },
  });
  const call = row && asGraded(callFrom(row, now));
  if (!row || !call) return false;
  const { id, ownerId, symbol, reflectAt } = row;
  const claim = await prisma.recordedCall.updateMany({
    where: { id, reflectAt },
    data: { reflectAt: new Date(Date.now() + AGAIN_MS) },
  });
  if (claim.count === 0) return true; // Another process has it.

  const { meter, settled } = await openChatMeter(prisma, { id: null, ownerId });
  const model = meteredModel(models, meter, { node: 'reflection', symbol });
  let reflection: string | null = null;
  try {
    const observer = { signal, onText() {}, onCall() {} };
    reflection = await reflect(call, row.decision?.thesis ?? null, model, observer);
  } catch (err) {
    if (signal.aborted) return false;
    if (!(err instanceof ExpectedError)) throw err;
    logger.warn({ err }, 'A reflection was not written');
    // One that was paid for is not asked for again.
    if (meter.tab.total.isZero()) return false;
  } finally {
    await settled();
  }
  await prisma.$transaction(async (transaction) => {
    await transaction.recordedCall.updateMany({
      where: { id },
      data: { reflectAt: null, reflection },
    });
    if (reflection !== null) await announceCall(transaction, row);
  });
  return true;
}

/** One at a time, through the meter and within the budgets. While they are off, it reads nothing. */
export async function writeDueReflections(needs: Needs, signal: AbortSignal): Promise<void> {
  const { settings } = needs;
  const wanted = () => settings.get(FIELDS.gradeReflections) && engineOf(settings) === 'MODEL';
  for (let more = true; more && wanted() && !signal.aborted;) more = await writeNext(needs, signal);
}
