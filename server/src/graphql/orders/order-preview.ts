import { allows } from '../../domain/access/rules.ts';
import type { AccountEffect } from '../../domain/orders/effect.ts';
import type { ExchangeRate } from '../../domain/orders/exchange-rate.ts';
import type { OrderRefusal } from '../../domain/orders/rules.ts';
import { showWarnings } from '../../services/coaching/order-warnings.ts';
import { previewOrder, type OrderPreview } from '../../services/orders/preview-order.ts';
import { builder } from '../builder.ts';
import { OrderWarningType } from '../coaching/order-warning.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { MoneyType, usd } from '../money.ts';
import { OrderRuleEnum } from './order-enums.ts';
import { orderFields, requestFrom } from './order-input.ts';

const RefusalType = builder.objectRef<OrderRefusal>('OrderRefusal').implement({
  description: "One guard's objection.",
  fields: (t) => ({
    rule: t.expose('rule', { type: OrderRuleEnum, description: 'Which guard.' }),
    message: t.exposeString('message', { description: 'The rule and the figures, for a user.' }),
  }),
});

const RateType = builder.objectRef<ExchangeRate & { source: string }>('ExchangeRate').implement({
  description: 'What a currency is worth in USD.',
  fields: (t) => ({
    currency: t.exposeString('currency', { description: 'The ISO 4217 code.' }),
    usd: t.expose('usd', { type: 'Decimal', description: 'For one unit.' }),
    source: t.exposeString('source', { description: 'The symbol, and who supplied it.' }),
    date: t.expose('date', { type: 'Date', description: 'The day of the rate.' }),
  }),
});

const EffectType = builder.objectRef<AccountEffect>('AccountEffect').implement({
  description: 'An account, as far as one order changes it.',
  fields: (t) => ({
    cash: t.field({
      type: MoneyType,
      description: 'Without margin.',
      resolve: ({ cash }) => usd(cash),
    }),
    positionQuantity: t.expose('positionQuantity', {
      type: 'Decimal',
      description: "Shares of the order's symbol.",
    }),
    positionValue: t.field({
      type: MoneyType,
      description: 'What those are worth.',
      resolve: ({ positionValue }) => usd(positionValue),
    }),
    positionWeight: t.exposeFloat('positionWeight', {
      description: 'That, as a fraction of equity.',
    }),
    exposure: t.exposeFloat('exposure', { description: 'All positions, as a fraction of equity.' }),
  }),
});

const NO_ESTIMATE = 'null without a price, a rate or the account.';

const PreviewType = builder.objectRef<OrderPreview>('OrderPreview').implement({
  description: 'What an order would meet if it were placed now.',
  fields: (t) => ({
    price: t.field({
      type: MoneyType,
      nullable: true,
      description: "The market's latest; null when its source gives none.",
      resolve: ({ pricing }) =>
        pricing && { amount: pricing.price, currency: pricing.history.instrument.currency },
    }),
    priceAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it traded; null with no price.',
      resolve: ({ pricing }) => pricing?.at,
    }),
    priceSource: t.string({
      nullable: true,
      description: 'Who supplied it; null with no price.',
      resolve: ({ pricing }) => pricing?.source,
    }),
    exchangeRate: t.field({
      type: RateType,
      nullable: true,
      description: 'Null for USD, and when there is none.',
      resolve: ({ rate }) => (rate?.source ? { ...rate, source: rate.source } : null),
    }),
    quantity: t.field({
      type: 'Decimal',
      nullable: true,
      description: `The estimated shares; ${NO_ESTIMATE}`,
      resolve: ({ estimate }) => estimate?.quantity,
    }),
    value: t.field({
      type: MoneyType,
      nullable: true,
      description: `The estimate that the guards judge; ${NO_ESTIMATE}`,
      resolve: ({ estimate }) => estimate && usd(estimate.value),
    }),
    marketOpen: t.exposeBoolean('marketOpen', {
      description:
        'Prices are live. Otherwise the order waits for the next price that its source gives.',
    }),
    before: t.field({
      type: EffectType,
      nullable: true,
      description: `The account now; ${NO_ESTIMATE}`,
      resolve: ({ effect }) => effect?.before,
    }),
    after: t.field({
      type: EffectType,
      nullable: true,
      description: `The account after a fill at the estimate; ${NO_ESTIMATE}`,
      resolve: ({ effect }) => effect?.after,
    }),
    refusals: t.expose('refusals', {
      type: [RefusalType],
      description: 'Empty when every guard would pass it.',
    }),
    warnings: t.field({
      type: [OrderWarningType],
      description:
        'The costly habits that it would repeat; empty for an order that would be refused. Selecting this records each as shown, once for its occasion. Without the scope TRADE it records none, and gives only those shown before.',
      resolve: ({ refusals, estimate, pricing }, _args, { desk, viewer, caller }) =>
        refusals.length === 0 && estimate && pricing
          ? showWarnings(
              desk,
              viewer.id,
              { estimate, pricing },
              { onlyLooking: !allows(caller, 'TRADE') },
            )
          : [],
    }),
  }),
});

const Input = builder.inputType('OrderPreviewInput', {
  description: 'An order that is being considered.',
  fields: orderFields,
});

const Result = resultUnion(
  'OrderPreviewResult',
  PreviewType,
  'The preview, or what is wrong with the request.',
);

builder.queryField('orderPreview', (t) =>
  t.field({
    type: Result,
    description: 'Asks the guards of `orderPlace`, and places nothing.',
    args: { input: t.arg({ type: Input, required: true, description: 'The order.' }) },
    resolve: (_root, { input }, { desk, viewer }) =>
      orRefusal(() => previewOrder(desk, viewer.id, requestFrom(input))),
  }),
);
