import type { Transaction } from '../../db/database.ts';
import { modelsBehind } from '../../domain/grading/call.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { Desk } from '../desk.ts';
import { provenanceOf } from './provenance.ts';
import { recordCall } from './record-call.ts';

export type MarketTime = Pick<Desk, 'clock' | 'practice'>;

/** In the decision's own transaction. A run writes in order, so its model calls are stored by now. */
export async function recordDecision(
  transaction: Transaction,
  run: Run & { ownerId: string },
  decisionId: string,
  { decision, basis, windowDays }: Extract<StepResult, { kind: 'decision' }>,
  { clock, practice }: MarketTime,
): Promise<void> {
  const calls =
    run.engine === 'RULES'
      ? []
      : await transaction.modelCall.findMany({
          where: { runId: run.id },
          select: { symbol: true, node: true, model: true },
        });
  const elsewhere = { id: run.id, practiceId: { not: practice?.id } };
  // As when a run of one practice is retried in another, which may have seen the outcome.
  const moved = practice !== null && (await transaction.run.count({ where: elsewhere })) > 0;
  await recordCall(transaction, {
    ownerId: run.ownerId,
    decisionId,
    decision,
    basis,
    windowDays,
    provenance: provenanceOf(run, modelsBehind(decision.instrument.symbol, calls)),
    occasion: {
      replay: run.replay || moved,
      practice: run.practice,
      practiceId: practice?.id ?? null,
      now: clock.now(),
    },
  });
}
