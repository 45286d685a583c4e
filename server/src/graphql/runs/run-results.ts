import type { Run } from '../../domain/runs/run.ts';
import { builder } from '../builder.ts';
import { CoachingType } from '../coaching/coaching.ts';
import type { Context } from '../context.ts';
import { AgentReportType, loadReports } from '../decisions/agent-report.ts';
import { DecisionType } from '../decisions/decision.ts';
import { FactType } from '../decisions/fact.ts';
import { DraftType } from '../drafts/draft.ts';
import { MoveType } from '../moves/move.ts';
import { loadParts } from './load-runs.ts';
import { RunType } from './run.ts';

// Prisma folds the `findUnique` calls of one tick into one statement.

export async function loadMove({ desk }: Context, { moveId }: Run) {
  return moveId === null
    ? null
    : desk.prisma.move.findUnique({ where: { id: moveId }, include: { instrument: true } });
}

export async function loadDrafts(context: Context, runId: string) {
  const links = await loadParts(context, 'drafts', runId);
  return Promise.all(
    links.map(({ draftId }) =>
      context.desk.prisma.draft.findUniqueOrThrow({ where: { id: draftId } }),
    ),
  );
}

builder.objectFields(RunType, (t) => ({
  move: t.field({
    type: MoveType,
    nullable: true,
    description: 'Set by an EXPLAIN run once it has measured the day, on an ordinary day too.',
    resolve: (run, _args, context) => loadMove(context, run),
  }),
  coaching: t.field({
    type: CoachingType,
    nullable: true,
    description: 'Null unless an EXPLAIN run has coached on an unusual day.',
    resolve: async ({ id }, _args, context) => (await loadParts(context, 'coachings', id))[0],
  }),
  drafts: t.field({
    type: [DraftType],
    description: "The EXPLAIN run's drafts.",
    resolve: ({ id }, _args, context) => loadDrafts(context, id),
  }),
  decisions: t.field({
    type: [DecisionType],
    description:
      'One for each symbol of an ANALYZE run that reached a decision, in the order of `symbols`.',
    async resolve({ id, symbols }, _args, context) {
      const decisions = await loadParts(context, 'decisions', id);
      return symbols.flatMap((symbol) =>
        decisions.filter(({ instrument }) => instrument.symbol === symbol),
      );
    },
  }),
  reports: t.field({
    type: [AgentReportType],
    description: 'Every report so far, also for symbols that have no decision.',
    resolve: ({ id }, _args, context) => loadReports(context, id),
  }),
  facts: t.field({
    type: [FactType],
    description: 'Every fact so far, also for symbols that have no decision.',
    resolve: ({ id }, _args, context) => loadParts(context, 'facts', id),
  }),
}));
