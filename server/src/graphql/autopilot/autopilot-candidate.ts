import type { AutopilotCandidate } from '../../db/generated/prisma/client.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { builder } from '../builder.ts';
import { DecisionType } from '../decisions/decision.ts';
import { MoneyType, usd } from '../money.ts';
import { OrderObject } from '../orders/order.ts';
import { loadParts } from '../runs/load-runs.ts';
import { SideEnum } from '../trades/trade.ts';
import { OriginEnum, OutcomeEnum, SkipReasonEnum } from './autopilot-enums.ts';

type Candidate = AutopilotCandidate & { runId: string | null; order: StoredOrder | null };

export const CandidateType = builder.objectRef<Candidate>('AutopilotCandidate').implement({
  description: 'One symbol of a session, and what came of it.',
  fields: (t) => ({
    symbol: t.exposeString('symbol', { description: 'As its source spells it.' }),
    origin: t.expose('origin', { type: OriginEnum, description: 'Why it is listed.' }),
    rank: t.exposeInt('rank', {
      nullable: true,
      description: 'Its place in the ranking, from 1; null for a held symbol.',
    }),
    outcome: t.expose('outcome', {
      type: OutcomeEnum,
      nullable: true,
      description: 'Null until the session has come to it.',
    }),
    skipReason: t.expose('skip', {
      type: SkipReasonEnum,
      nullable: true,
      description: 'Null unless it was SKIPPED.',
    }),
    message: t.exposeString('message', {
      nullable: true,
      description: 'The outcome in words, with its figures; null if there is nothing to add.',
    }),
    stopped: t.exposeBoolean('stopped', {
      description: "It is a position of the autopilot's own that had crossed its stop.",
    }),
    side: t.expose('side', {
      type: SideEnum,
      nullable: true,
      description: 'Of the order that was placed, or would have been; null with none.',
    }),
    notional: t.field({
      type: MoneyType,
      nullable: true,
      description: "That order's amount; null unless it is a buy.",
      resolve: ({ notional }) => usd(notional?.toFixed() ?? null),
    }),
    quantity: t.expose('quantity', {
      type: 'Decimal',
      nullable: true,
      description: "That order's shares; null unless it is a sell.",
    }),
    decision: t.field({
      type: DecisionType,
      nullable: true,
      description: "The session's run's call on it; null until made, and if it failed or is gone.",
      async resolve({ runId, symbol }, _args, context) {
        const decisions = runId === null ? [] : await loadParts(context, 'decisions', runId);
        return decisions.find(({ instrument }) => instrument.symbol === symbol);
      },
    }),
    order: t.expose('order', {
      type: OrderObject,
      nullable: true,
      description: 'Null unless one was placed.',
    }),
  }),
});
