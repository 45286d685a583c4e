import { readStoredMove } from '../../db/moves/move-rows.ts';
import { factsOf } from '../../domain/moves/stored-move.ts';
import { CoachingType } from '../coaching/coaching.ts';
import type { Context } from '../context.ts';
import type { SymbolFact } from '../decisions/fact.ts';
import { MoveType } from '../moves/move.ts';
import { loadParts } from '../runs/load-runs.ts';
import { addFigureFields, servingSymbol } from './figure-fields.ts';

/** A move is shared, so it is checked as it is now and never against a run: no trader's fact can show. */
async function loadMoveFacts({ desk }: Context, id: string): Promise<SymbolFact[]> {
  const stored = await readStoredMove(desk.prisma, id);
  return stored ? servingSymbol(stored.move.instrument.symbol, factsOf(stored)) : [];
}

addFigureFields(MoveType, async ({ id, explanation }, context) => ({
  passages: { explanation: explanation ?? '' },
  facts: await loadMoveFacts(context, id),
}));

addFigureFields(CoachingType, async (coaching, context) => {
  const { warning, riskAssessment, advice } = coaching;
  return {
    passages: { warning: warning ?? '', riskAssessment, advice },
    facts: await loadParts(context, 'facts', coaching.runId),
  };
});
