import { readStoredMove } from '../../db/moves/move-rows.ts';
import { factsOf } from '../../domain/moves/stored-move.ts';
import { CoachingType } from '../coaching/coaching.ts';
import type { Context } from '../context.ts';
import type { SymbolFact } from '../decisions/fact.ts';
import { DraftType } from '../drafts/draft.ts';
import { MoveType } from '../moves/move.ts';
import { addFigureFields, servingSymbol } from './figure-fields.ts';

/**
 * Moves and drafts are shared, so they are checked against the move as it is now and never against
 * a run: a draft that corrected prices left behind is marked, and no trader's fact can show.
 */
async function loadMoveFacts({ desk }: Context, id: string): Promise<SymbolFact[]> {
  const stored = await readStoredMove(desk.prisma, id);
  return stored ? servingSymbol(stored.move.instrument.symbol, factsOf(stored)) : [];
}

addFigureFields(MoveType, async ({ id, explanation }, context) => ({
  passages: { explanation: explanation ?? '' },
  facts: await loadMoveFacts(context, id),
}));

addFigureFields(DraftType, async ({ moveId, content }, context) => ({
  passages: { content },
  facts: await loadMoveFacts(context, moveId),
}));

addFigureFields(CoachingType, async (coaching, context) => {
  const { warning, riskAssessment, advice } = coaching;
  return {
    passages: { warning: warning ?? '', riskAssessment, advice },
    facts: await context.loadParts('facts', coaching.runId),
  };
});
