// The fields that lead from a move and its evidence to decisions and runs, and back.
import { MAX_LINKED, readMoveRuns, readTies, type Tie } from '../../db/moves/move-ties.ts';
import { LOOKBACK_DAYS } from '../../domain/facts/news-facts.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { DecisionType } from '../decisions/decision.ts';
import { viewOf } from '../lists/list-args.ts';
import { itemLoader, listLoader, present } from '../loaders.ts';
import { loadDecision, loadRun } from '../runs/load-runs.ts';
import { RunType } from '../runs/run.ts';
import { EvidenceType } from './evidence.ts';
import { MoveType } from './move.ts';

const tiesOfMove = (kind: 'DAY' | 'ARTICLE') =>
  listLoader(
    (context, moveIds) => readTies(context.desk.prisma, viewOf(context), kind, { moveIds }),
    (tie) => tie.moveId,
  );

const tiesOfDecision = (kind: 'DAY' | 'ARTICLE') =>
  listLoader(
    (context, decisionIds) => readTies(context.desk.prisma, viewOf(context), kind, { decisionIds }),
    (tie) => tie.decisionId,
  );

const loadFollowers = tiesOfMove('DAY');
const loadReaders = tiesOfMove('ARTICLE');
const loadDaysBefore = tiesOfDecision('DAY');
const loadArticlesShown = tiesOfDecision('ARTICLE');

const loadMove = itemLoader(
  ({ desk }, ids) =>
    desk.prisma.move.findMany({ where: { id: { in: ids } }, include: { instrument: true } }),
  (move) => move.id,
);

const loadEvidence = listLoader(
  ({ desk }, ids) => desk.prisma.evidence.findMany({ where: { moveId: { in: ids } } }),
  (evidence) => evidence.moveId,
);

const loadRunIds = listLoader(
  ({ desk, viewer }, moveIds) => readMoveRuns(desk.prisma, viewer.id, moveIds),
  (run) => run.moveId,
);

const decisionsOf = (context: Context, ties: Tie[]) =>
  present(ties.map(({ decisionId }) => loadDecision(context, decisionId)));

const NOT_A_CAUSE =
  'That is a tie of symbol and time, not of cause: a decision sees the prices and headlines of those days, and never a move or its explanation.';

builder.prismaObjectFields(MoveType, (t) => ({
  decisions: t.field({
    type: [DecisionType],
    description: `The viewer's decisions on its symbol whose \`priceDate\` is its day or one of the ${LOOKBACK_DAYS - 1} after. ${NOT_A_CAUSE} None for an ordinary day. The newest ${MAX_LINKED}; \`Query.decisions(moveId:)\` has them all.`,
    resolve: async ({ id }, _args, context) =>
      decisionsOf(context, await loadFollowers(context, id)),
  }),
  runs: t.field({
    type: [RunType],
    description: `The viewer's runs that measured it, and the newsroom's. The newest ${MAX_LINKED}.`,
    resolve: async ({ id }, _args, context) =>
      present((await loadRunIds(context, id)).map((run) => loadRun(context, run.id))),
  }),
}));

builder.prismaObjectFields(EvidenceType, (t) => ({
  move: t.field({
    type: MoveType,
    description: 'What it could have caused.',
    async resolve({ moveId }, _args, context) {
      const move = await loadMove(context, moveId);
      if (!move) throw new Error(`The move ${moveId} is gone`);
      return move;
    },
  }),
  decisions: t.field({
    type: [DecisionType],
    description: `The viewer's decisions on the move's symbol that had this article among their headlines, by its address or title. The newest ${MAX_LINKED}.`,
    async resolve({ moveId, rank }, _args, context) {
      const ties = await loadReaders(context, moveId);
      return decisionsOf(
        context,
        ties.filter((tie) => tie.rank === rank),
      );
    },
  }),
}));

builder.objectFields(DecisionType, (t) => ({
  moves: t.field({
    type: [MoveType],
    description: `Its symbol's unusual days in the ${LOOKBACK_DAYS} days that end on \`priceDate\`, latest first, whenever they were explained. ${NOT_A_CAUSE} For what it did see, read \`facts\` and \`evidence\`. None for an incognito decision.`,
    resolve: async ({ id }, _args, context) =>
      present((await loadDaysBefore(context, id)).map(({ moveId }) => loadMove(context, moveId))),
  }),
  evidence: t.field({
    type: [EvidenceType],
    description:
      'The headlines among its `facts` that are also evidence for a move of its symbol, by their address or title. The scores are those for the move, which may have come later. None for an incognito decision.',
    resolve: async ({ id }, _args, context) =>
      present(
        (await loadArticlesShown(context, id)).map(
          async ({ moveId, rank }) =>
            (await loadEvidence(context, moveId)).find((item) => item.rank === rank) ?? null,
        ),
      ),
  }),
}));
