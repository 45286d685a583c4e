import { toColumn } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { Decision } from '../../domain/decisions/decision.ts';
import { HORIZON_TRADING_DAYS } from '../../domain/decisions/depths.ts';
import { overrideIn, type CallBasis, type Provenance } from '../../domain/grading/call.ts';
import { recordKindOf, type Occasion } from '../../domain/grading/record-kind.ts';
import { expectedExit } from '../../domain/grading/window.ts';

export interface NewCall {
  ownerId: string;
  decisionId: string;
  decision: Decision;
  basis: CallBasis;
  provenance: Provenance;
  occasion: Occasion;
  windowDays: number;
}

/** The instrument must have its row. Gives the call's id. */
export async function recordCall(transaction: Transaction, call: NewCall): Promise<string> {
  const { ownerId, decisionId, decision, basis, provenance, occasion, windowDays } = call;
  const { instrument, asOf, managerAction, finalAction, confidence } = decision;
  const firstSpan = Math.min(windowDays, HORIZON_TRADING_DAYS[provenance.outlook]);
  const { id } = await transaction.recordedCall.create({
    select: { id: true },
    data: {
      ...provenance,
      ownerId,
      decisionId,
      symbol: instrument.symbol,
      record: recordKindOf(decision, occasion),
      practiceId: occasion.practiceId,
      asOf: toColumn(asOf),
      managerAction,
      finalAction,
      confidence,
      overriddenBy: overrideIn(decision),
      rulesAction: basis.rules?.action,
      rulesConfidence: basis.rules?.confidence,
      momentumAction: basis.momentumAction,
      priceDate: toColumn(decision.priceDate),
      forecastReturn: decision.forecast?.expectedReturn,
      windowDays,
      dueAt: toColumn(expectedExit(instrument, asOf, firstSpan).closesAt),
    },
  });
  await transaction.callStance.createMany({
    data: basis.stances.map((stance) => ({ ...stance, callId: id })),
  });
  return id;
}
