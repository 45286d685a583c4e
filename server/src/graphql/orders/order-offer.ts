import { readDecisionsToOrder } from '../../db/orders/decision-to-order.ts';
import type { OrderOffer } from '../../domain/orders/offer.ts';
import { offerOrder } from '../../services/orders/offer-order.ts';
import { presentRecord } from '../../services/trades/present-record.ts';
import { builder } from '../builder.ts';
import { DecisionType } from '../decisions/decision.ts';
import { itemLoader, sharedRead } from '../loaders.ts';
import { MoneyType, usd } from '../money.ts';
import { SideEnum } from '../trades/trade.ts';
import { loadStanding } from './load-standing.ts';

const OfferType = builder.objectRef<OrderOffer>('OrderOffer').implement({
  description: "The order that a decision suggests: the gate's size, on the account as it is now.",
  fields: (t) => ({
    side: t.expose('side', {
      type: SideEnum,
      nullable: true,
      description: 'Null when no order is offered.',
    }),
    notional: t.field({
      type: MoneyType,
      nullable: true,
      description: 'How much to buy; null for anything else.',
      resolve: (offer) => usd(offer.notional),
    }),
    quantity: t.expose('quantity', {
      type: 'Decimal',
      nullable: true,
      description: 'How many shares to sell; null for anything else.',
    }),
    stopPrice: t.expose('stopPrice', {
      type: MoneyType,
      nullable: true,
      description: 'The level of a protective stop; null where none can be had.',
    }),
    note: t.exposeString('note', {
      nullable: true,
      description:
        "Why there is no order, or why it is smaller than the gate's size; otherwise null.",
    }),
  }),
});

const loadDecisionToOrder = itemLoader(
  ({ desk, viewer }, ids) => readDecisionsToOrder(desk.prisma, viewer.id, ids),
  (decision) => decision.id,
);

const loadPresentRecord = sharedRead(({ desk, viewer }) => presentRecord(desk, viewer.id));

builder.objectField(DecisionType, 'orderOffer', (t) =>
  t.field({
    type: OfferType,
    description: 'What to put to the trader for review. It may read the account from its broker.',
    resolve: async ({ id }, _args, context) =>
      offerOrder(
        context.desk,
        { ownerId: context.viewer.id, decision: await loadDecisionToOrder(context, id) },
        (simulated) => loadStanding(context, simulated),
        () => loadPresentRecord(context),
      ),
  }),
);
