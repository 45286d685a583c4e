// The fields that lead from decisions and positions to their watches and alerts, and back.
import type { ObjectRef } from '@pothos/core';
import { NotFoundError } from '../../domain/failures/refusals.ts';
import { builder, type Types } from '../builder.ts';
import type { Context } from '../context.ts';
import { DecisionType } from '../decisions/decision.ts';
import { PositionType } from '../orders/account.ts';
import { loadParts } from '../runs/load-runs.ts';
import { HoldingType } from '../trades/holdings.ts';
import { loadOpenTheses, loadPositionAlerts, loadThesis } from './load-theses.ts';
import { ThesisAlertType } from './thesis-alert.ts';
import { ThesisTriggerType, ThesisWatchType } from './thesis-watch.ts';

const gone = () => new NotFoundError('Its decision has just been deleted.');

async function requireDecision(context: Context, id: string) {
  const thesis = await loadThesis(context, id);
  const decisions = thesis ? await loadParts(context, 'decisions', thesis.runId) : [];
  const decision = decisions.find((each) => each.id === id);
  if (!decision) throw gone();
  return decision;
}

builder.objectField(DecisionType, 'watch', (t) =>
  t.field({
    type: ThesisWatchType,
    nullable: true,
    description:
      'Null for a replay, an incognito decision, and one from outside the present practice, or from any practice in real time.',
    resolve: ({ id }, _args, context) => loadThesis(context, id),
  }),
);

builder.objectField(ThesisWatchType, 'decision', (t) =>
  t.field({
    type: DecisionType,
    description: 'What is watched.',
    resolve: ({ decisionId }, _args, context) => requireDecision(context, decisionId),
  }),
);

builder.objectFields(ThesisAlertType, (t) => ({
  decision: t.field({
    type: DecisionType,
    description: 'Whose trigger was met.',
    resolve: ({ decisionId }, _args, context) => requireDecision(context, decisionId),
  }),
  trigger: t.field({
    type: ThesisTriggerType,
    description: 'What was met.',
    async resolve({ decisionId, triggerKey }, _args, context) {
      const thesis = await loadThesis(context, decisionId);
      const trigger = thesis?.triggers.find(({ key }) => key === triggerKey);
      if (!thesis || !trigger) throw gone();
      return { ...trigger, thesis };
    },
  }),
}));

function addWatchFields<Shape extends { symbol: string | null }>(type: ObjectRef<Types, Shape>) {
  builder.objectFields(type, (t) => ({
    watches: t.field({
      type: [ThesisWatchType],
      description: "The viewer's open decisions on its symbol, newest first.",
      resolve: ({ symbol }, _args, context) => loadOpenTheses(context, symbol),
    }),
    alerts: t.field({
      type: [ThesisAlertType],
      description:
        'The alerts of `watches`, and any other that is not dismissed and was met on or after the day since which the viewer holds its symbol. The latest met first.',
      resolve: ({ symbol }, _args, context) => loadPositionAlerts(context, symbol),
    }),
  }));
}

addWatchFields(PositionType);
addWatchFields(HoldingType);
