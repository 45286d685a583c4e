import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import { appendEvent } from '../../db/events/append-event.ts';
import { saveInstrument } from '../../db/market/instrument-rows.ts';
import { beginWatch } from '../../db/theses/watch-rows.ts';
import type { Decision } from '../../domain/decisions/decision.ts';
import { nextLookAt } from '../../domain/theses/looks.ts';

/** Gives its id. */
export async function saveDecision(
  transaction: Transaction,
  run: { id: string; ownerId: string; replay: boolean },
  decision: Decision,
): Promise<string> {
  const { instrument, price, stop, target, forecast, changeConditions, riskFlags, ...call } =
    decision;
  const { symbol } = instrument;
  await saveInstrument(transaction, instrument);
  const { id } = await transaction.decision.create({
    select: { id: true },
    data: {
      ...call,
      runId: run.id,
      ownerId: run.ownerId,
      symbol,
      asOf: toColumn(call.asOf),
      priceDate: toColumn(call.priceDate),
      currency: price.currency,
      price: price.amount,
      stop: stop?.amount,
      target: target?.amount,
      forecastMethod: forecast?.method,
      forecastDays: forecast?.tradingDays,
      forecastReturn: forecast?.expectedReturn,
      forecastBand: forecast?.noiseBand,
    },
  });
  // Not nested above, where Prisma would read the decision back.
  await transaction.changeCondition.createMany({
    data: changeConditions.map((condition, rank) => ({
      ...condition,
      decisionId: id,
      rank,
      date: toColumn(condition.date),
    })),
  });
  await transaction.riskFlag.createMany({
    data: riskFlags.map((flag, rank) => ({ ...flag, decisionId: id, rank })),
  });
  if (!run.replay) {
    const firstLookAt = nextLookAt(instrument, call.asOf, true);
    await beginWatch(transaction, { runId: run.id, decisionId: id }, firstLookAt);
  }
  await appendEvent(transaction, {
    topic: 'DECISION',
    subjectId: id,
    ownerId: run.ownerId,
    symbols: [symbol],
  });
  return id;
}
