import { saveFacts } from '../../db/runs/fact-rows.ts';
import type { Transaction } from '../../db/database.ts';
import type { RunEventType } from '../../domain/runs/run-event.ts';
import type { Run } from '../../domain/runs/run.ts';
import type { StepResult } from '../../domain/runs/step-result.ts';
import type { Logger } from '../../ports/logger.ts';
import { remember } from '../coaching/remember.ts';
import { saveDecision } from '../decisions/save-decision.ts';
import { saveDrafts } from '../drafts/save-drafts.ts';
import { recordDecision, type MarketTime } from '../grading/record-decision.ts';
import { saveAttribution, saveMove } from '../moves/save-move.ts';
import type { OwnedRun } from './run-events.ts';

async function moveOf(
  transaction: Transaction,
  runId: string,
): Promise<{ id: string; symbol: string }> {
  const { move } = await transaction.run.findUniqueOrThrow({
    where: { id: runId },
    select: { move: { select: { id: true, symbol: true } } },
  });
  if (!move) throw new Error(`The run ${runId} has not measured its move`);
  return move;
}

/** Stores a node's result in its own tables. Gives the event, if any, that announces it further. */
export async function saveResult(
  transaction: Transaction,
  run: OwnedRun & Run,
  symbol: string | null,
  result: StepResult,
  logger: Logger,
  time: MarketTime,
): Promise<RunEventType | null> {
  const runId = run.id;
  if (result.facts && symbol !== null) await saveFacts(transaction, runId, symbol, result.facts);
  switch (result.kind) {
    case 'move':
      await transaction.run.updateMany({
        where: { id: runId },
        data: { moveId: await saveMove(transaction, result.move) },
      });
      return null;
    case 'attribution':
      await saveAttribution(transaction, await moveOf(transaction, runId), result.attribution, run);
      return null;
    case 'coaching': {
      const { id: moveId } = await moveOf(transaction, runId);
      await transaction.coaching.createMany({
        data: { ...result.coaching, runId, moveId, ownerId: run.ownerId },
      });
      if (result.memory) await remember(transaction, run, result.memory, logger);
      return result.coaching.warning === null ? null : 'COACHING_WARNING';
    }
    case 'drafts': {
      const ids = await saveDrafts(
        transaction,
        await moveOf(transaction, runId),
        result.drafts,
        run.engine,
      );
      await transaction.runDraft.createMany({
        data: ids.map((draftId, rank) => ({ runId, draftId, rank })),
      });
      return ids.length === 0 ? null : 'CONTENT_READY';
    }
    case 'facts':
    case 'report': // Stored with its step.
      return null;
    case 'decision': {
      const decisionId = await saveDecision(transaction, run, result.decision);
      await recordDecision(transaction, run, decisionId, result, time);
      return null;
    }
  }
}
