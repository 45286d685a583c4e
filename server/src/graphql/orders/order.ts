import { Exact, toPrice } from '../../domain/money/exact.ts';
import type { StoredOrder } from '../../domain/orders/stored-order.ts';
import { isOpen } from '../../domain/orders/transitions.ts';
import { builder } from '../builder.ts';
import { InstrumentObject } from '../market/instrument.ts';
import { moneyIn, MoneyType, usd } from '../money.ts';
import { SideEnum } from '../trades/trade.ts';
import { loadOrder, loadProtectiveStop } from './load-orders.ts';
import { BrokerEnum, OrderStatusEnum, OrderTypeEnum, TimeInForceEnum } from './order-enums.ts';

export const OrderObject = builder.objectRef<StoredOrder>('Order');

function averagePriceOf({ filledQuantity, filledAmount }: StoredOrder): string | null {
  return new Exact(filledQuantity).isZero()
    ? null
    : toPrice(Exact.div(filledAmount, filledQuantity)).toFixed();
}

builder.node(OrderObject, {
  description:
    'One paper order. Private to its owner. A split changes the terms of one that is open.',
  id: { resolve: (order) => order.id },
  fields: (t) => ({
    instrument: t.expose('instrument', { type: InstrumentObject, description: 'What it trades.' }),
    side: t.expose('side', { type: SideEnum, description: 'Its direction.' }),
    type: t.expose('type', { type: OrderTypeEnum, description: 'At what price it fills.' }),
    timeInForce: t.expose('timeInForce', {
      type: TimeInForceEnum,
      description: 'How long it waits.',
    }),
    status: t.expose('status', { type: OrderStatusEnum, description: 'Where it stands.' }),
    open: t.boolean({
      description: 'More of it may fill.',
      resolve: ({ status }) => isOpen(status),
    }),
    reason: t.exposeString('reason', {
      nullable: true,
      description: 'Why it is UNKNOWN, or ended unfilled; null if there is nothing to say.',
    }),
    quantity: t.expose('quantity', {
      type: 'Decimal',
      nullable: true,
      description: 'Shares; null for a buy by amount.',
    }),
    notional: t.field({
      type: MoneyType,
      nullable: true,
      description: 'Null unless it is a buy by amount. A sell by amount becomes one by quantity.',
      resolve: (order) => usd(order.notional),
    }),
    limitPrice: t.field({
      type: MoneyType,
      nullable: true,
      description: 'Null unless it is a LIMIT order.',
      resolve: (order) => moneyIn(order.currency, order.limitPrice),
    }),
    stopPrice: t.field({
      type: MoneyType,
      nullable: true,
      description: 'Null unless it is a STOP order.',
      resolve: (order) => moneyIn(order.currency, order.stopPrice),
    }),
    value: t.field({
      type: MoneyType,
      description: 'As estimated when it was placed.',
      resolve: (order) => usd(order.value),
    }),
    filledQuantity: t.expose('filledQuantity', { type: 'Decimal', description: 'Shares so far.' }),
    averagePrice: t.field({
      type: MoneyType,
      nullable: true,
      description: 'Over its fills; null with none.',
      resolve: (order) => moneyIn(order.currency, averagePriceOf(order)),
    }),
    filledValue: t.field({
      type: MoneyType,
      description: 'What its fills came to.',
      resolve: (order) => usd(order.filledValue),
    }),
    placedAt: t.expose('placedAt', { type: 'DateTime', description: 'In market time.' }),
    broker: t.field({
      type: BrokerEnum,
      description: 'Where it went.',
      resolve: async ({ accountId }, _args, { desk }) =>
        (await desk.prisma.paperAccount.findUniqueOrThrow({ where: { id: accountId } })).broker,
    }),
    clientOrderId: t.exposeString('clientOrderId', {
      description: 'Its id at the broker, which comes from the idempotency key.',
    }),
    protectiveStopPrice: t.field({
      type: MoneyType,
      nullable: true,
      description:
        'The level of the stop to be placed once it has filled; null if none was asked for.',
      resolve: (order) => moneyIn(order.currency, order.protectiveStopPrice),
    }),
    protectiveStop: t.field({
      type: OrderObject,
      nullable: true,
      description: 'That stop; null until it is placed.',
      resolve: ({ id, protectiveStopPrice }, _args, context) =>
        protectiveStopPrice === null ? null : loadProtectiveStop(context, id),
    }),
    protects: t.field({
      type: OrderObject,
      nullable: true,
      description: 'For a protective stop, its buy; otherwise null.',
      resolve: ({ protectsId }, _args, context) => loadOrder(context, protectsId),
    }),
  }),
});
