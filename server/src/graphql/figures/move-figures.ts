import { dayFrom, instantFrom } from '../../db/columns.ts';
import { articleFacts, moveFacts } from '../../domain/figures/move-facts.ts';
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
  // Prisma folds the `findUnique` calls of one tick into one.
  const row = await desk.prisma.move.findUnique({
    where: { id },
    include: { instrument: true, evidence: { orderBy: { rank: 'asc' } } },
  });
  if (!row) return [];
  const days = { date: dayFrom(row.date), gapSince: dayFrom(row.gapSince) };
  const statistics = { ...row, ...days, close: row.close.toNumber() };
  const move = { ...row, statistics, fetchedAt: row.fetchedAt.getTime() };
  const evidence = row.evidence.map((item) => ({
    ...item,
    article: { ...item, publishedAt: instantFrom(item.publishedAt) },
  }));
  const articles = articleFacts(move, { evidence, newsSource: row.newsSource });
  return servingSymbol(row.symbol, [...moveFacts(move), ...articles]);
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
